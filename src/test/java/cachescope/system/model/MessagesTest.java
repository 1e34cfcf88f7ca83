package cachescope.system.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MessagesTest {
  private static final String LITERAL = "\"(?:\\\\.|[^\"\\\\])*+\"";

  /** The formatter breaks a long literal into a sum. */
  private static final String SUM = LITERAL + "(?:\\s*\\+\\s*" + LITERAL + ")*+";

  private static final Pattern ONE = Pattern.compile("\\b(?:tr|msg)\\(\\s*(" + SUM + ")");
  private static final Pattern COUNTED =
      Pattern.compile("\\btrn\\([^\";]*?(" + SUM + "),\\s*(" + SUM + ")");
  private static final Pattern IN_FXML = Pattern.compile("=\"%([^\"]*)\"");
  private static final Pattern SLOT = Pattern.compile("\\{[0-9]}");

  @AfterEach
  void speakEnglish() {
    Lang.use(Lang.EN);
  }

  private static List<Map.Entry<String, String>> pairs() {
    return Messages.AREAS.stream().flatMap(area -> Messages.catalogue(area).stream()).toList();
  }

  @Test
  void noMessageIsMissingOrUnused() throws IOException {
    Set<String> used = used();
    Set<String> known = pairs().stream().map(Map.Entry::getKey).collect(Collectors.toSet());
    assertThat(used.stream().filter(text -> !known.contains(text))).as("missing").isEmpty();
    assertThat(known.stream().filter(text -> !used.contains(text))).as("unused").isEmpty();
  }

  @Test
  void aTextHasOneTranslationWithTheSameSlots() {
    assertThat(pairs().stream().distinct().map(Map.Entry::getKey)).doesNotHaveDuplicates();
    assertThat(pairs())
        .allSatisfy(
            pair ->
                assertThat(slots(pair.getValue()))
                    .as(pair.getKey())
                    .isEqualTo(slots(pair.getKey())));
  }

  @Test
  void fxmlMarksAllOfItsWords() throws IOException {
    Pattern unmarked =
        Pattern.compile(
            "<(?!TextField|TextArea)\\w+[^<>]*\\btext=\"(?!%|CacheScope\")[^\"]*[A-Za-z]{2}[^\"]*\"|accessible\\w+=\"(?!%)[^\"]+\"");
    assertThat(
            sources(".fxml")
                .flatMap(source -> unmarked.matcher(source).results().map(MatchResult::group)))
        .isEmpty();
  }

  @Test
  void aValueStaysAsItWasTyped() {
    Lang.use(Lang.ZH);
    assertThat(Messages.tr("Saved {0}.", "O'Brien {0} $1\\")).isEqualTo("已保存 O'Brien {0} $1\\。");
  }

  private static Set<String> slots(String text) {
    return SLOT.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  static Set<String> used() throws IOException {
    Set<String> used = new TreeSet<>();
    sources(".java")
        .forEach(
            source -> {
              ONE.matcher(source).results().forEach(call -> used.add(value(call.group(1))));
              COUNTED
                  .matcher(source)
                  .results()
                  .forEach(
                      call -> used.addAll(List.of(value(call.group(1)), value(call.group(2)))));
            });
    sources(".fxml")
        .forEach(
            source ->
                IN_FXML
                    .matcher(source)
                    .results()
                    .forEach(
                        text ->
                            used.add(
                                StringEscapeUtils.unescapeXml(
                                    text.group(1).replaceAll("[\r\n]", " ")))));
    return used;
  }

  private static String value(String sum) {
    return Pattern.compile(LITERAL)
        .matcher(sum)
        .results()
        .map(
            part ->
                StringEscapeUtils.unescapeJava(
                    part.group().substring(1, part.group().length() - 1)))
        .collect(Collectors.joining());
  }

  private static Stream<String> sources(String ending) throws IOException {
    List<String> sources = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
      for (Path file : files.filter(it -> it.toString().endsWith(ending)).toList()) {
        sources.add(Files.readString(file));
      }
    }
    return sources.stream();
  }
}
