package cachescope.lesson.exercise;

import static java.util.stream.Collectors.joining;

import cachescope.lesson.Block;
import cachescope.lesson.command.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Writes a lesson's text, in such a way that nothing a user wrote becomes a command or markup. */
final class Markdown {
  private static final Pattern MARKUP =
      Pattern.compile(
          "[\\\\`*\\[\\]<|~]|&(?=[#\\w]+;)|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])"
              + "|^[-+#>=]|#$|(?<=^[0-9]{1,9})[.)]");
  private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?-->");
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private final StringJoiner text = new StringJoiner("\n\n", "", "\n");
  private final List<String> commands = new ArrayList<>();
  private String mark = "";

  static String escape(String words) {
    return MARKUP.matcher(words.replaceAll("[\\p{Cc}\\u2028\\u2029]", " ")).replaceAll("\\\\$0");
  }

  static String codeSpan(String words) {
    String marks = fence(words, 1);
    String room = words.contains("`") ? " " : "";
    return marks + room + words.replaceAll("\\p{Cc}", " ") + room + marks;
  }

  Markdown title(String words) {
    return raw("# " + escape(words));
  }

  Markdown page(String words) {
    return raw("## " + escape(words));
  }

  Markdown say(String words) {
    return raw(escape(words));
  }

  /** Adds text that is Markdown already. */
  Markdown raw(String markdown) {
    flush();
    text.add(markdown);
    return this;
  }

  Markdown block(String label, String body) {
    return raw(fenced(label, body));
  }

  /**
   * Adds a statement to the block with this mark, or to one that is only shown if that is empty.
   */
  Markdown command(String label, String statement) {
    Optional<CodeBlock> code = CodeBlock.of(statement);
    if (code.isPresent()) {
      return label.isEmpty()
          ? block(code.get().language().word(), code.get().code())
          : raw(statement);
    }
    if (!label.equals(mark)) {
      flush();
    }
    mark = label;
    commands.add(statement);
    return this;
  }

  Markdown paragraph(Block.Paragraph paragraph) {
    String indent = "    ".repeat(Math.max(0, paragraph.depth() - 1));
    String opening =
        paragraph.marker().isEmpty()
            ? "> ".repeat(paragraph.depth())
            : indent + paragraph.marker().replace('•', '-') + " ";
    return raw(opening + spans(paragraph));
  }

  Markdown table(Block.Table table) {
    List<List<String>> rows =
        table.rows().stream().map(row -> row.stream().map(Markdown::spans).toList()).toList();
    return table(rows, table.columns().stream().map(Markdown::rule).toList());
  }

  /** The cells are Markdown, and the first row is the header. */
  Markdown table(List<List<String>> rows, List<String> rules) {
    List<List<String>> all = new ArrayList<>(rows);
    all.add(1, rules);
    return raw(
        all.stream()
            .map(
                row ->
                    row.stream()
                        .map(cell -> cell.replaceAll("(?<!\\\\)\\|", "\\\\|"))
                        .collect(joining(" | ", "| ", " |")))
            .collect(joining("\n")));
  }

  String text() {
    flush();
    return text.toString();
  }

  private void flush() {
    if (!commands.isEmpty()) {
      text.add(fenced(mark, String.join("\n", commands)));
      commands.clear();
    }
  }

  private static String rule(Block.Table.Align align) {
    return switch (align) {
      case LEFT -> "---";
      case CENTER -> ":-:";
      case RIGHT -> "--:";
    };
  }

  private static String fenced(String label, String body) {
    String marks = fence(body, 3);
    return marks + label + "\n" + body.stripTrailing() + "\n" + marks;
  }

  private static String fence(String around, int least) {
    int longest =
        BACKTICKS.matcher(around).results().mapToInt(it -> it.group().length()).max().orElse(0);
    return "`".repeat(Math.max(least, longest + 1));
  }

  /** Marks of emphasis open and close only where the style changes, and hug their words. */
  private static String spans(Block.Paragraph paragraph) {
    StringBuilder all = new StringBuilder();
    StringBuilder run = new StringBuilder();
    String style = "";
    for (Block.Span span : paragraph.spans()) {
      String next = (span.bold() ? "**" : "") + (span.italic() ? "*" : "");
      if (!next.equals(style)) {
        all.append(styled(run.toString(), style));
        run.setLength(0);
        style = next;
      }
      String words =
          span.code() ? codeSpan(span.text()) : escape(COMMENT.matcher(span.text()).replaceAll(""));
      run.append(
          span.link().isEmpty()
              ? words
              : "[" + words + "](<" + span.link().replaceAll("[<>\\s]", "") + ">)");
    }
    return all.append(styled(run.toString(), style)).toString().strip();
  }

  private static String styled(String words, String marks) {
    return words.isBlank()
        ? words
        : words.replaceFirst("^(\\s*+)(.*\\S)", "$1" + marks + "$2" + marks);
  }
}
