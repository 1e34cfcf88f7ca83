package cachescope.ui.code;

import cachescope.lesson.command.Completer;
import cachescope.system.python.Builtin;
import cachescope.system.python.Program;
import cachescope.system.python.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Suggests the operations and the defs whose names start with what is before the caret. */
final class PythonCompleter {
  private static final Pattern NAME = Pattern.compile("(?<![\\w.])[A-Za-z_][\\w.]*+(?:\\(\\)?)?$");
  private static final Pattern DEF =
      Pattern.compile("(?m)^\\h*+def\\h++(\\w++)\\h*+(\\([^()\\n]*+\\))");

  /** A shorter name is more likely a variable than the start of a def's. */
  private static final int SHORTEST_UNASKED = 3;

  private PythonCompleter() {}

  /** The name at the end of a line, or nothing in a string, a comment or a def's own head. */
  static String name(String typed) {
    Matcher name = NAME.matcher(typed);
    boolean named =
        name.find()
            && cachescope.system.python.Highlighter.spans(typed).stream()
                .noneMatch(it -> it.end() == typed.length() && !isCode(it.kind()));
    return named ? name.group() : "";
  }

  /** Whether to suggest without being asked. */
  static boolean invites(String typed) {
    return name(typed).contains(".") || name(typed).length() >= SHORTEST_UNASKED;
  }

  /** The defs are read from the text as it stands, since half-typed code does not parse. */
  static List<Completer.Suggestion> complete(String typed, String text, Program known) {
    String name = name(typed);
    String head = typed.substring(0, typed.length() - name.length()).stripLeading();
    Map<String, String> signatures = new LinkedHashMap<>();
    Stream.of(Builtin.values()).forEach(it -> signatures.put(it.word(), it.signature()));
    known.definitions().forEach(it -> signatures.put(it.name(), it.toString()));
    DEF.matcher(text)
        .results()
        .forEach(it -> signatures.put(it.group(1), it.group(1) + it.group(2)));
    return signatures.entrySet().stream()
        .filter(it -> it.getKey().startsWith(name))
        .map(
            it ->
                new Completer.Suggestion(
                    head + it.getKey() + (it.getValue().endsWith("()") ? "()" : "("),
                    it.getValue()))
        .toList();
  }

  private static boolean isCode(Span.Kind kind) {
    return kind == Span.Kind.OPERATION || kind == Span.Kind.NUMBER;
  }
}
