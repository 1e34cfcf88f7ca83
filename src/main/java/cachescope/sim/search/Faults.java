package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** How many faults a schedule may have, and of which kinds. */
public record Faults(int most, Set<Move.Kind> kinds) {
  public static final int LIMIT = 9;
  public static final Faults NONE = upTo(0);

  public Faults {
    if (most < 0 || most > LIMIT) {
      throw new InputException(tr("a schedule cannot have {0} faults. Use 0 to {1}.", most, LIMIT));
    }
    if (kinds.isEmpty() || !kinds.stream().allMatch(Move.Kind::isFault)) {
      throw new IllegalArgumentException("not kinds of fault: " + kinds);
    }
    kinds = Collections.unmodifiableSet(EnumSet.copyOf(kinds));
  }

  /** Of any kind that leaves the machines up. */
  public static Faults upTo(int most) {
    return new Faults(most, Set.copyOf(Move.Kind.FAULTS));
  }

  /** Of the kinds with these names, or as {@link #upTo} if there is none. */
  public static Faults named(int most, List<String> words) {
    return words.isEmpty()
        ? upTo(most)
        : new Faults(
            most,
            words.stream()
                .map(
                    word -> Choices.pick(tr("fault"), word, Move.Kind.allFaults(), Move.Kind::word))
                .collect(Collectors.toSet()));
  }

  /**
   * Refuses a kind that could never happen on these machines, as its absence would prove nothing.
   */
  public void requirePossible(Topology topology) {
    boolean deaths =
        kinds.contains(Move.Kind.KILL) || !topology.machines().stream().allMatch(Machine::up);
    if (kinds.contains(Move.Kind.FAILOVER) && topology.all(Machine.Role.REPLICA).isEmpty()) {
      throw new InputException(
          tr("a failover needs a replica. Add one first, as in \"add replica copy of db\"."));
    }
    for (Move.Kind kind : kinds) {
      if (kind.recovers() && !deaths) {
        throw new InputException(
            tr(
                "{0} needs a dead machine, and none is or can be. Allow that too, as in \"faults 2"
                    + " kill {0}\".",
                kind.word()));
      }
    }
  }

  /** "no faults", "up to 1 fault (fail, restart)". */
  public String phrase() {
    return most == 0
        ? tr("no faults")
        : trn(
            most,
            "up to {0} fault ({1})",
            "up to {0} faults ({1})",
            kinds.stream().map(Move.Kind::title).collect(joining(tr(", "))));
  }
}
