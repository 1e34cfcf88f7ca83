package cachescope.ui.code;

import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.Language;
import cachescope.lesson.command.Spec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/**
 * Gives a line's parts their style classes. The command words come from the language's registry.
 */
public final class Highlighter {
  /** A longer line is left plain, which bounds the work of the patterns. */
  private static final int LONGEST_LINE = 2000;

  private static final int FIRST_EAST_ASIAN = 0x2E80;

  private static final Pattern WORD = Pattern.compile("#.*|[\"“„][^\"“”]*[\"“”]?|[^\\h#]+");
  private static final Pattern CALL = Pattern.compile("[^#\"(]*?\\b(\\w++)(\\(.*\\))");
  private static final Pattern NUMBER = Pattern.compile("-?[0-9][0-9.]*(ms|s|m|h|d)?");
  private static final List<Map.Entry<Pattern, String>> MARKUP =
      List.of(
          Map.entry(
              Pattern.compile("^\\h*([-*+>]|[0-9]+[.)])\\h|\\||(?<=\\|)[-: ]+(?=\\|)"), "md-mark"),
          Map.entry(Pattern.compile("(\\*{1,3})[^*\\h][^*]*\\1|\\b_[^_]+_\\b"), "md-stress"),
          Map.entry(Pattern.compile("!?\\[[^\\[\\]]*]\\([^()]*\\)"), "md-link"),
          Map.entry(Pattern.compile("`[^`]+`"), "md-code"));

  private Highlighter() {}

  /** {@code faulty} holds the numbers of lines, from 1. */
  static List<StyleSpans<Collection<String>>> styles(
      List<String> lines, List<LineKind> kinds, Set<Integer> faulty) {
    List<String[]> styles = new ArrayList<>();
    while (styles.size() < lines.size()) {
      int first = styles.size();
      LineKind kind = kinds.get(first);
      int end = first + 1;
      // A string in code can span lines.
      while (kind.isCode() && end < lines.size() && kinds.get(end) == kind) {
        end++;
      }
      styles.addAll(
          kind.isCode()
              ? code(lines.subList(first, end), kind)
              : List.<String[]>of(plain(lines.get(first), kind)));
    }
    return IntStream.range(0, lines.size())
        .mapToObj(i -> spans(lines.get(i), styles.get(i), faulty.contains(i + 1)))
        .toList();
  }

  private static List<String[]> code(List<String> lines, LineKind kind) {
    String[] all =
        CodeColours.of(
            kind == LineKind.SQL ? CodeBlock.Language.SQL : CodeBlock.Language.PYTHON,
            String.join("\n", lines));
    List<String[]> styles = new ArrayList<>();
    int start = 0;
    for (String line : lines) {
      styles.add(Arrays.copyOfRange(all, start, start + line.length()));
      start += line.length() + 1;
    }
    return styles;
  }

  private static String[] plain(String line, LineKind kind) {
    if (line.length() > LONGEST_LINE) {
      return new String[0];
    }
    String[] styles = new String[line.length()];
    String whole =
        switch (kind) {
          case HEADING -> "md-heading";
          case COMMENT, RUN_FENCE -> "md-quiet";
          case CODE -> "md-code";
          case PROSE, COMMAND, PYTHON, SQL -> "md-plain";
        };
    Arrays.fill(styles, whole);
    if (kind == LineKind.COMMAND) {
      command(line, styles);
    } else if (kind == LineKind.PROSE) {
      MARKUP.forEach(
          rule ->
              rule.getKey()
                  .matcher(line)
                  .results()
                  .forEach(it -> Arrays.fill(styles, it.start(), it.end(), rule.getValue())));
    }
    return styles;
  }

  private static StyleSpans<Collection<String>> spans(
      String line, String[] styles, boolean faulty) {
    StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
    if (line.isEmpty() || line.length() > LONGEST_LINE) {
      return spans.add(List.of(), line.length()).create();
    }
    for (int i = 0; i < styles.length; i++) {
      List<String> classes = new ArrayList<>(List.of(styles[i]));
      if (line.charAt(i) >= FIRST_EAST_ASIAN) {
        classes.add("han");
      }
      if (faulty) {
        classes.add("fault");
      }
      spans.add(classes, 1);
    }
    return spans.create();
  }

  /** The command that a line starts with. */
  public static Optional<Spec> spec(String line) {
    return spec(WORD.matcher(line).results().limit(3).toList());
  }

  private static Optional<Spec> spec(List<MatchResult> words) {
    List<String> typed =
        words.stream().limit(3).map(word -> word.group().toLowerCase(Locale.ROOT)).toList();
    return Language.SPECS.stream()
        .filter(spec -> !typed.isEmpty() && spec.usage().startsWith(typed.get(0)))
        .filter(spec -> Collections.indexOfSubList(typed, spec.words()) == 0)
        .findFirst();
  }

  private static void command(String line, String[] styles) {
    List<MatchResult> words = WORD.matcher(line).results().toList();
    for (MatchResult word : words) {
      String text = word.group();
      if (text.startsWith("#")) {
        paint(styles, word, "md-quiet");
      } else if ("\"“„".indexOf(text.charAt(0)) >= 0 || NUMBER.matcher(text).matches()) {
        paint(styles, word, "run-value");
      } else if (text.endsWith(":")) {
        paint(styles, word, "run-name");
      }
    }
    Matcher call = CALL.matcher(line);
    if (call.lookingAt()) {
      String[] inside = CodeColours.of(CodeBlock.Language.PYTHON, call.group(2));
      System.arraycopy(inside, 0, styles, call.start(2), inside.length);
      Arrays.fill(styles, call.start(1), call.end(1), "code-name");
    }
    name(words, styles);
    if (words.size() > 2 && words.get(1).group().endsWith(":")) {
      name(words.subList(2, words.size()), styles);
    }
  }

  private static void name(List<MatchResult> words, String[] styles) {
    spec(words)
        .ifPresent(
            spec ->
                words
                    .subList(0, spec.words().size())
                    .forEach(
                        word ->
                            paint(
                                styles,
                                word,
                                spec.group() == Spec.Group.EXPECT ? "run-expect" : "run-word")));
  }

  private static void paint(String[] styles, MatchResult word, String style) {
    Arrays.fill(styles, word.start(), word.end(), style);
  }
}
