package cachescope.sim.lanes;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.replay.Contender;
import cachescope.sim.replay.Contender.Stepped;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.OptionalInt;

/**
 * A policy that takes part in a contest.
 *
 * @param slots its capacity, if that is not the one that the lanes share
 */
public record Lane(Stepped policy, OptionalInt slots) {
  public static final int MOST_SLOTS = 10_000;

  /** Reads {@code lru}, or {@code fifo:4} for a lane with a capacity of its own. */
  public static Lane named(String word) {
    String[] parts = word.split("[:：]", 2);
    if (!(Contender.named(parts[0]) instanceof Stepped policy)) {
      throw new InputException(
          tr("Caffeine gives totals only, so it cannot take a lane. Compare it with \"curves\"."));
    }
    return new Lane(
        policy, parts.length == 1 ? OptionalInt.empty() : OptionalInt.of(capacity(parts[1])));
  }

  /** Reads a number of slots. */
  public static int capacity(String word) {
    int slots = word.matches("[0-9]{1,9}") ? Integer.parseInt(word) : 0;
    if (slots < 1 || slots > MOST_SLOTS) {
      throw new InputException(
          tr("{0} is not a capacity. Use a whole number from 1 to 10000.", Choices.quote(word)));
    }
    return slots;
  }

  public String word() {
    return policy.word() + (slots.isPresent() ? ":" + slots.getAsInt() : "");
  }

  public String title() {
    if (slots.isEmpty()) {
      return policy.title();
    }
    return tr(
        slots.getAsInt() == 1 ? msg("{0} ({1} slot)") : msg("{0} ({1} slots)"),
        policy.title(),
        slots.getAsInt());
  }
}
