package cachescope.ui.editor;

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
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/**
 * Gives a line's parts their style classes. The command words come from the language's registry.
 */
final class Highlighter {
  /** A longer line is left plain, which bounds the work of the patterns. */
  private static final int LONGEST_LINE = 2000;

  private static final int FIRST_EAST_ASIAN = 0x2E80;

  private static final Pattern WORD = Pattern.compile("#.*|[\"“„][^\"“”]*[\"“”]?|[^\\h#]+");
  private static final Pattern NUMBER = Pattern.compile("-?[0-9][0-9.]*(ms|s|m|h|d)?");
  private static final List<Map.Entry<Pattern, String>> MARKUP =
      List.of(
          Map.entry(
              Pattern.compile("^\\h*([-*+>]|[0-9]+[.)])\\h|\\||(?<=\\|)[-: ]+(?=\\|)"), "md-mark"),
          Map.entry(Pattern.compile("(\\*{1,3})[^*\\h][^*]*\\1|\\b_[^_]+_\\b"), "md-stress"),
          Map.entry(Pattern.compile("!?\\[[^\\[\\]]*]\\([^()]*\\)"), "md-link"),
          Map.entry(Pattern.compile("`[^`]+`"), "md-code"));

  private Highlighter() {}

  static StyleSpans<Collection<String>> styles(String line, LineKind kind, boolean faulty) {
    StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
    if (line.isEmpty() || line.length() > LONGEST_LINE) {
      return spans.add(List.of(), line.length()).create();
    }
    String[] styles = new String[line.length()];
    String whole =
        switch (kind) {
          case HEADING -> "md-heading";
          case COMMENT, RUN_FENCE -> "md-quiet";
          case CODE -> "md-code";
          case PROSE, COMMAND -> "md-plain";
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
  static Optional<Spec> spec(String line) {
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
