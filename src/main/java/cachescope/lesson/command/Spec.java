package cachescope.lesson.command;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * One command of the language. Parsing, help, completion and the reference all come from these.
 *
 * @param usage the command's words in lower case, then its arguments: {@code NAME} for a value,
 *     {@code a|b} for a choice, and brackets for what may be left out
 */
public record Spec(Group group, String usage, String help, Function<Arguments, Command> parser) {
  /** What a command is for. */
  public enum Group {
    SETUP("Setting up"),
    REQUEST("Requests"),
    SCHEDULE("Interleaving requests"),
    EVENT("Time and faults"),
    SEARCH("Checking every schedule"),
    QUESTION("Questions and exercises"),
    CHALLENGE("Challenges"),
    EVICTION("Comparing eviction policies"),
    RING("The hash ring"),
    SIZING("Sizing"),
    MACHINES("Shards and replicas"),
    STORAGE("Storage models"),
    EXPECT("Expectations");

    private final String title;

    Group(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  private static final Pattern COMMAND_WORD = Pattern.compile("[a-z-]+");

  /** The words that name the command. */
  public List<String> words() {
    return parts().stream().takeWhile(COMMAND_WORD.asMatchPredicate()).toList();
  }

  /** The words and the arguments. */
  List<String> parts() {
    return List.of(usage.split(" "));
  }
}
