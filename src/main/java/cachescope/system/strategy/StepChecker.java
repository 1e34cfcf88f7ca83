package cachescope.system.strategy;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a list of steps down every branch of hit and miss, and finds the first that cannot work.
 */
public final class StepChecker {
  /** What is wrong, at the step with this index. */
  public record Flaw(int index, String message) {}

  private enum Lookup {
    NONE,
    HIT,
    MISS
  }

  private record Branch(Lookup lookup, boolean hasRow, boolean reread, boolean inTransaction) {}

  private StepChecker() {}

  /** The list must not be empty. */
  public static Optional<Flaw> check(List<Step> steps, boolean isWrite) {
    Set<Branch> branches = Set.of(new Branch(Lookup.NONE, isWrite, false, false));
    for (int index = 0; index < steps.size(); index++) {
      Step step = steps.get(index);
      Set<Branch> next = new LinkedHashSet<>();
      for (Branch branch : branches) {
        if (step.guard() != Step.Guard.ALWAYS && branch.lookup() == Lookup.NONE) {
          return flaw(index, "there is no hit or miss yet. Put a cache.get before this step.");
        }
        if (!step.guard().admits(branch.lookup() == Lookup.HIT)) {
          next.add(branch);
          continue;
        }
        String objection = objection(step.action(), branch, isWrite);
        if (objection != null) {
          return flaw(index, objection);
        }
        next.addAll(after(step.action(), branch, isWrite));
      }
      branches = next;
    }
    if (branches.stream().anyMatch(Branch::inTransaction)) {
      return flaw(steps.size() - 1, "the transaction is still open at the end. Add db.commit.");
    }
    if (!branches.stream().allMatch(Branch::hasRow)) {
      return flaw(
          steps.size() - 1,
          "the read can end without having read the row. Add \"if miss: db.read\".");
    }
    return Optional.empty();
  }

  private static @Nullable String objection(Action action, Branch branch, boolean isWrite) {
    boolean writes = action == Action.WRITE || action == Action.SET_DIRTY;
    if (writes && !isWrite) {
      return "a read has nothing to write. Move " + action.word() + " under \"write:\".";
    }
    if (writes && branch.reread()) {
      return "db.read has replaced the submitted row. Put " + action.word() + " before it.";
    }
    if (action.storesRow() && !branch.hasRow()) {
      return action.word()
          + " uses the row before it is read"
          + (branch.lookup() == Lookup.MISS ? ", on a miss" : "")
          + ". Put db.read before it.";
    }
    if (action == Action.BEGIN && branch.inTransaction()) {
      return "a transaction is already open. Put db.commit before this step.";
    }
    if (action == Action.COMMIT && !branch.inTransaction()) {
      return "no transaction is open. Put db.begin before this step.";
    }
    return null;
  }

  private static List<Branch> after(Action action, Branch branch, boolean isWrite) {
    if (action.isGet()) {
      return List.of(
          new Branch(Lookup.HIT, true, branch.reread(), branch.inTransaction()),
          new Branch(Lookup.MISS, isWrite, branch.reread(), branch.inTransaction()));
    }
    boolean reads = action == Action.READ;
    boolean open = action == Action.BEGIN || (branch.inTransaction() && action != Action.COMMIT);
    return List.of(
        new Branch(branch.lookup(), branch.hasRow() || reads, branch.reread() || reads, open));
  }

  private static Optional<Flaw> flaw(int index, String message) {
    return Optional.of(new Flaw(index, message));
  }
}
