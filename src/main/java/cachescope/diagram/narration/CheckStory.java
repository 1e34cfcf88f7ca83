package cachescope.diagram.narration;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.search.Criterion;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Property;
import cachescope.sim.search.Why;

/** What a check of every schedule found, and why. */
public final class CheckStory {
  private CheckStory() {}

  public static Caption caption(Outcome outcome) {
    if (outcome.safe()) {
      return outcome.caveats().isEmpty()
          ? Caption.good(outcome.summary())
          : Caption.warning(outcome.summary());
    }
    if (outcome.bad().signum() == 0) {
      return Caption.warning(outcome.summary());
    }
    Why why = outcome.explanation().why();
    if (why.kind() == Why.Kind.TOO_LARGE) {
      return Caption.bad(outcome.summary())
          .then(why.sentence(outcome.question().criterion(), false));
    }
    return Caption.bad(
        why.kind() == Why.Kind.NONE
            ? outcome.summary()
            : why.sentence(outcome.question().criterion(), false));
  }

  /** What is said of one schedule, in a sign and a word. */
  public static String mark(Criterion criterion, boolean bad) {
    if (criterion == Property.ENDS_STALE) {
      return bad ? tr("! stale") : tr("✓ fresh");
    }
    if (criterion.rule().isPresent()) {
      return bad ? tr("! broken") : tr("✓ kept");
    }
    return bad ? tr("! bad") : tr("✓ good");
  }
}
