package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.system.model.Lang;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GlossaryTest {
  @AfterEach
  void speakEnglish() {
    Lang.use(Lang.EN);
  }

  /** The prose, with brackets round each use that opens a term. */
  private static List<String> marked(String markdown) {
    Lesson lesson = LessonParser.parse("mine.md", "Mine", markdown);
    return new TermMarks(lesson, Glossary.shipped())
        .on(lesson.pages().get(0).blocks()).stream()
            .map(
                block ->
                    ((Block.Paragraph) block)
                        .spans().stream()
                            .map(it -> it.term().isEmpty() ? it.text() : "[" + it.text() + "]")
                            .reduce("", String::concat))
            .toList();
  }

  @Test
  void aTermOpensAtItsFirstUseAndInBold() {
    assertThat(marked("Two Misses, and a miss.\n\nA miss, a **miss**.\n\nTwo Misses, and a miss."))
        .containsExactly(
            "Two [Misses], and a miss.", "A miss, a [miss].", "Two Misses, and a miss.");
  }

  @Test
  void theLongestNameWinsAcrossALineBreakAndPartsOfWordsCodeAndLinksAreLeft() {
    assertThat(marked("A stale\nset, white, `hit`, [hit](https://example.org), cache-aside."))
        .containsExactly("A [stale set], white, hit, hit, [cache-aside].");
  }

  @Test
  void aWordIsNotTakenForThePluralOfAnAcronym() {
    assertThat(marked("Three cases, two TTLs.")).containsExactly("Three cases, two [TTLs].");
  }

  @Test
  void chineseNeedsNoSpacesAndOneCharacterIsFoundOnlyInBold() {
    Lang.use(Lang.ZH);

    assertThat(marked("关键是未命中时用LRU，查**键**。")).containsExactly("关键是[未命中]时用[LRU]，查[键]。");
  }

  @ParameterizedTest
  @EnumSource(Lang.class)
  void eachTermHasAMeaningAndNamesOfItsOwn(Lang lang) {
    Lang.use(lang);
    List<Glossary.Term> terms = Glossary.shipped().terms();

    assertThat(terms).hasSizeGreaterThan(60).noneMatch(term -> term.meaning().isEmpty());
    assertThat(
            terms.stream()
                .flatMap(it -> it.names().stream())
                .map(it -> it.toLowerCase(Locale.ROOT)))
        .doesNotHaveDuplicates();
  }

  @Test
  void eachChineseTermGivesItsEnglishName() {
    List<Glossary.Term> english = Glossary.shipped().terms();
    Lang.use(Lang.ZH);

    assertThat(Glossary.shipped().terms())
        .zipSatisfy(english, (own, other) -> assertThat(own.names()).contains(other.name()));
  }

  @Test
  void itIsNotTakenForALesson() {
    assertThat(LessonFiles.under(Path.of("lessons")))
        .hasSize(Lang.values().length * Course.entries().size());
  }
}
