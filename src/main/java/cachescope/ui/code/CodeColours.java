package cachescope.ui.code;

import cachescope.lesson.command.CodeBlock;
import cachescope.system.python.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The style class of each character of some Python or SQL, which may be half typed. */
final class CodeColours {
  private static final String PLAIN = "md-plain";
  private static final Pattern SQL_TOKEN = Pattern.compile("--.*+|'[^']*+'?|\\w++");
  private static final Set<String> SQL_WORDS =
      Set.of(
          "create", "table", "unique", "index", "on", "insert", "into", "values", "primary", "key",
          "not", "null", "default", "int", "integer", "bigint", "varchar", "text", "boolean");

  private CodeColours() {}

  static String[] of(CodeBlock.Language language, String code) {
    String[] styles = new String[code.length()];
    Arrays.fill(styles, PLAIN);
    spans(language, code)
        .forEach(span -> Arrays.fill(styles, span.start(), span.end(), style(span.kind())));
    return styles;
  }

  private static List<Span> spans(CodeBlock.Language language, String code) {
    return switch (language) {
      case PYTHON -> cachescope.system.python.Highlighter.spans(code);
      case SQL ->
          SQL_TOKEN
              .matcher(code)
              .results()
              .flatMap(
                  it -> sql(it.group()).map(kind -> new Span(it.start(), it.end(), kind)).stream())
              .toList();
    };
  }

  private static Optional<Span.Kind> sql(String token) {
    if (token.startsWith("--")) {
      return Optional.of(Span.Kind.COMMENT);
    }
    if (token.startsWith("'")) {
      return Optional.of(Span.Kind.STRING);
    }
    return Character.isDigit(token.charAt(0))
        ? Optional.of(Span.Kind.NUMBER)
        : Optional.of(Span.Kind.KEYWORD)
            .filter(it -> SQL_WORDS.contains(token.toLowerCase(Locale.ROOT)));
  }

  private static String style(Span.Kind kind) {
    return switch (kind) {
      case KEYWORD -> "code-keyword";
      case STRING, NUMBER -> "code-value";
      case COMMENT -> "code-comment";
      case OPERATION -> "code-operation";
      case NAME_OF_DEF -> "code-name";
    };
  }
}
