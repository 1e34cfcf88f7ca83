package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.narration.Phrases;
import cachescope.sim.cluster.Hop;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import java.util.List;

/** How a call came out, in words for its arrow. */
final class Outcome {
  private Outcome() {}

  /** Empty where only the expected happened. */
  static String of(Event.OfCall step, Moment moment) {
    if (isCutOff(moment)) {
      return tr("✗ down");
    }
    if (step instanceof Event.Operated done) {
      return Phrases.answer(done);
    }
    if (step instanceof Event.Blocked blocked) {
      return tr("waits for {0}", Phrases.waiting(blocked.waitingFor()));
    }
    return switch (((Event.Failed) step).fault()) {
      case FAIL -> tr("✗ fails");
      case TIMEOUT -> tr("✗ timeout");
      case ABORT -> tr("✗ aborted");
      case CRASH -> tr("✗ crash");
    };
  }

  /** For a narrow gap. */
  static String brief(Event.OfCall step, Moment moment) {
    if (step instanceof Event.Operated done
        && done.call().operation().kind() == Operation.Kind.CACHE_GET
        && !(done.result() instanceof Result.Rejected)) {
      return done.result() instanceof Result.Hit ? tr("hit") : tr("miss");
    }
    return step instanceof Event.Blocked ? tr("waits") : of(step, moment).replace("✗ ", "");
  }

  /** Whether every machine that a call tried was down. */
  static boolean isCutOff(Moment moment) {
    List<Hop> hops = moment.clusterChanges(Hop.class);
    return !hops.isEmpty() && hops.stream().allMatch(hop -> hop.kind() == Hop.Kind.DOWN);
  }
}
