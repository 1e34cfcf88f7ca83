package cachescope.lesson.command;

import cachescope.system.model.InputException;
import cachescope.system.python.Invocation;
import cachescope.system.python.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps a call such as {@code buy(1, "a b")} together as one word, in the places where a request or
 * a rule can stand. Inside it, Python's rules for quotes and spaces hold.
 */
final class CallWords {
  private static final Pattern BEFORE_CALL =
      Pattern.compile(
          "\\h*+(?:(?:(?:start|crowd|on|every)\\h[^:：\"#]*+[:：]\\h*+)++|(?:check|challenge|watch|compare\\h++\\S++\\h++\\S++\\h++by|expect\\h++(?:kept|broken))\\h++)?+",
          Pattern.CASE_INSENSITIVE);

  private CallWords() {}

  static Script.Line split(int number, String line) {
    Matcher before = BEFORE_CALL.matcher(line);
    int start = before.lookingAt() ? before.end() : 0;
    if (!Invocation.looksLike(line.substring(start))) {
      return new Script.Line(number, Words.split(line));
    }
    int end = Invocation.end(line, start);
    String call = parse(end < 0 ? line.substring(start) : line.substring(start, end)).toString();
    List<String> head = Words.split(line.substring(0, start));
    List<String> tail = end < 0 ? List.of() : Words.split(line.substring(end));
    return new Script.Line(
        number,
        Stream.of(head, List.of(call), tail).flatMap(List::stream).toList(),
        String.join(" ", Words.join(head), call, Words.join(tail)).strip());
  }

  /** The request or the rule that a line calls, if it calls one. */
  static Optional<Invocation> in(String line) {
    Matcher before = BEFORE_CALL.matcher(line);
    int start = before.lookingAt() ? before.end() : 0;
    return Invocation.looksLike(line.substring(start))
        ? Optional.of(parse(line.substring(start, Invocation.end(line, start))))
        : Optional.empty();
  }

  static Invocation parse(String word) {
    try {
      return Invocation.parse(word);
    } catch (Refusal refusal) {
      throw new InputException(refusal.getMessage());
    }
  }
}
