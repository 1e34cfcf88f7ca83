package cachescope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowingConsumer;

/**
 * The seed and the length of a random test: {@code -Dfuzz.seed=7 -Dfuzz.times=100} runs it long.
 */
public final class Fuzz {
  private static final long SEED = Long.getLong("fuzz.seed", 1);
  private static final double TIMES = Double.parseDouble(System.getProperty("fuzz.times", "1"));

  private Fuzz() {}

  /** How many cases to try now, of a test's usual count. A quick build tries only the first. */
  public static int rounds(int usualCount) {
    return (int) Math.ceil(usualCount * TIMES);
  }

  /**
   * Tries some inputs, and reports the first of each kind that throws. One that hangs is left to
   * the test's timeout.
   */
  public static <T> void run(int usualCount, Function<Random, T> inputs, ThrowingConsumer<T> use) {
    Random random = new Random(SEED);
    Map<String, String> faults = new LinkedHashMap<>();
    for (int round = 0; round < rounds(usualCount); round++) {
      T input = inputs.apply(random);
      Throwable fault = catchThrowable(() -> use.acceptThrows(input));
      if (fault != null) {
        List<StackTraceElement> place =
            Stream.of(fault.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("cachescope."))
                .limit(4)
                .toList();
        faults.putIfAbsent(
            fault.getClass() + " " + place,
            "seed " + SEED + ", round " + round + ": " + fault + "\n" + place + "\n" + input);
      }
    }
    assertThat(String.join("\n\n", faults.values())).isEmpty();
  }

  public static <T> T any(Random random, List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** The text after a few slips: pieces lost, doubled, moved, or replaced with junk. */
  public static String mutated(Random random, String text, List<String> junk) {
    String result = text;
    for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
      String boundary = any(random, List.of("(?<=\n)", "(?<=\n)", "(?<=\\s)|(?=\\s)", ""));
      List<String> pieces = new ArrayList<>(List.of(result.split(boundary, -1)));
      int at = random.nextInt(pieces.size());
      switch (random.nextInt(6)) {
        case 0 -> pieces.remove(at);
        case 1 -> pieces.add(at, any(random, pieces));
        case 2 -> Collections.swap(pieces, at, random.nextInt(pieces.size()));
        case 3 -> pieces.set(at, any(random, junk));
        case 4 -> pieces.add(at, any(random, junk));
        default -> pieces.add(at, pieces.get(at).repeat(1 + random.nextInt(20)));
      }
      result = String.join("", pieces);
    }
    return result;
  }
}
