package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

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
    SETUP(msg("Setting up")),
    REQUEST(msg("Requests")),
    SCHEDULE(msg("Interleaving requests")),
    EVENT(msg("Time and faults")),
    SEARCH(msg("Checking every schedule")),
    QUESTION(msg("Questions and exercises")),
    CHALLENGE(msg("Challenges")),
    EVICTION(msg("Comparing eviction policies")),
    RING(msg("The hash ring")),
    SIZING(msg("Sizing")),
    MACHINES(msg("Shards and replicas")),
    STORAGE(msg("Storage models")),
    EXPECT(msg("Expectations"));

    private final String title;

    Group(String title) {
      this.title = title;
    }

    public String title() {
      return tr(title);
    }
  }

  private static final Pattern COMMAND_WORD = Pattern.compile("[a-z-]+");

  @Override
  public String help() {
    return tr(help);
  }

  /** The words that name the command. */
  public List<String> words() {
    return parts().stream().takeWhile(COMMAND_WORD.asMatchPredicate()).toList();
  }

  /** The words and the arguments. */
  List<String> parts() {
    return List.of(usage.split(" "));
  }
}
