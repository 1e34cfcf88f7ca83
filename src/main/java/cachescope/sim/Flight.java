package cachescope.sim;

import cachescope.sim.request.Progress;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Wait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A request that is running, and what its card shows. */
final class Flight {
  final Actor actor;
  final List<Integer> sites = new ArrayList<>();
  Progress progress;
  Optional<Wait> shownWait = Optional.empty();

  /** It was told to run to its end, so it goes on by itself once nothing blocks it. */
  boolean finishing;

  /** It has been seen to try its next call, and to be held up. */
  boolean tried;

  Flight(Actor actor, Progress progress) {
    this.actor = actor;
    this.progress = progress;
  }

  String name() {
    return actor.name();
  }

  Call next() {
    return progress.next().orElseThrow();
  }

  boolean running() {
    return progress.next().isPresent();
  }

  /** Its card, on which it waits for this. */
  Change card(Optional<Wait> wait) {
    shownWait = wait;
    return new Change.Progressed(
        new Card(
            actor,
            List.copyOf(sites),
            progress.next(),
            wait,
            finishing && running(),
            progress.reply(),
            progress.held()));
  }
}
