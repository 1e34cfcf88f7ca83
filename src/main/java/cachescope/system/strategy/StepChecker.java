package cachescope.system.strategy;

import static cachescope.system.model.Messages.tr;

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
          return flaw(index, tr("there is no hit or miss yet. Put a cache.get before this step."));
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
      return flaw(steps.size() - 1, tr("the transaction is still open at the end. Add db.commit."));
    }
    if (!branches.stream().allMatch(Branch::hasRow)) {
      return flaw(
          steps.size() - 1,
          tr("the read can end without having read the row. Add \"if miss: db.read\"."));
    }
    return Optional.empty();
  }

  private static @Nullable String objection(Action action, Branch branch, boolean isWrite) {
    boolean writes = action == Action.WRITE || action == Action.SET_DIRTY;
    if (writes && !isWrite) {
      return tr("a read has nothing to write. Move {0} under \"write:\".", action.word());
    }
    if (writes && branch.reread()) {
      return tr("db.read has replaced the submitted row. Put {0} before it.", action.word());
    }
    if (action.storesRow() && !branch.hasRow()) {
      return branch.lookup() == Lookup.MISS
          ? tr(
              "{0} uses the row before it is read, on a miss. Put db.read before it.",
              action.word())
          : tr("{0} uses the row before it is read. Put db.read before it.", action.word());
    }
    if (action == Action.BEGIN && branch.inTransaction()) {
      return tr("a transaction is already open. Put db.commit before this step.");
    }
    if (action == Action.COMMIT && !branch.inTransaction()) {
      return tr("no transaction is open. Put db.begin before this step.");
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
