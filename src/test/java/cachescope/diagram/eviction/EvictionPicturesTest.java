package cachescope.diagram.eviction;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Mark;
import cachescope.diagram.drawing.Shape;
import cachescope.lesson.Playback;
import cachescope.lesson.command.View;
import cachescope.system.store.Engine;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class EvictionPicturesTest {
  private static final String ALL = "lanes fifo lru lfu clock sieve arc s3fifo opt\n";
  private static final String LONG = "a-key-whose-name-goes-on-and-on-and-on-";
  private static final String SKETCH = "sequence a a b c b a d b\nadvance 7";

  static Stream<String> scripts() {
    String names =
        IntStream.of(1, 2, 3, 1, 4, 5, 1, 6, 2, 7)
            .mapToObj(i -> (i % 2 == 0 ? "用户资料缓存的键名很长" : LONG) + i)
            .collect(Collectors.joining(" "));
    Stream<String> crowds =
        Stream.of(
                "lanes lru\n",
                "",
                "lanes arc s3fifo clock lru\n",
                "lanes lfu sieve opt:1 lru:2 arc:40\n",
                ALL)
            .flatMap(
                lanes ->
                    Stream.of(
                        lanes + "sequence " + names + "\nadvance\nskip 5\nadvance 2\ncurves at 2",
                        lanes + "slots 300\ngenerate skewed 3000 900\nskip 9\nskip 2900\nadvance"));
    return Stream.concat(
        crowds,
        Stream.of(
            "given user 1 Ada\nfollow 1 1",
            "lanes mru second-chance\nask a b a c d a",
            "lanes mru second-chance clock lfu opt second-chance:9 lru fifo\nask a b a c d a",
            "generate loop 9 1\n"
                + "curves fifo lru lfu mru clock second-chance sieve arc s3fifo opt caffeine at 1 2"
                + " 3 4 5 6 7 8 9 10 9999 10000",
            """
            given user 1 Ada
            get-user 1
            use capacity 3
            cache set 名字 1 5
            cache set b 2 5
            wait 9s
            use policy arc
            cache set c 3
            use capacity 1
            evict c
            cache delete nothing
            cache set d 4 -1
            restart cache
            """));
  }

  @ParameterizedTest
  @MethodSource("scripts")
  @Tag("long")
  void everyStopIsTidyInEveryViewAtBothEndsOfTheSizes(String script) {
    Playback playback = Played.script(script, Engine.H2);
    for (View view : View.Topic.EVICTION.views()) {
      Pictures pictures = new Pictures(playback, view);
      for (int stop = 0; stop < pictures.stops(); stop++) {
        Pictures.assertTidy(pictures.at(stop), view + " at stop " + stop);
      }
      Pictures.assertTidy(pictures.at(pictures.stops() - 1, 1900, 1000), view + ", large");
    }
  }

  @Test
  void eachLaneNamesItsVictimItsReasonAndItsNextVictim() {
    assertThat(Pictures.words(Pictures.of(SKETCH, View.EVICTION).last()))
        .containsSubsequence(
            "FIFO",
            "b",
            "2nd in · next out",
            "c",
            "3rd in",
            "d",
            "4th in",
            "a",
            "evicted",
            "a came in first",
            "LRU",
            "b",
            "used t5 · next out",
            "a",
            "used t6",
            "d",
            "used t7",
            "c",
            "evicted",
            "c was last used longest ago, at t4",
            "LFU",
            "d",
            "1 use · next out",
            "b",
            "2 uses",
            "a",
            "3 uses",
            "c",
            "evicted",
            "c had the fewest uses: 1");
  }

  @ParameterizedTest
  @EnumSource(names = {"EVICTION", "INSIDE", "SLOTS", "CURVES"})
  void everyViewSaysWhichFormOfARuleRuns(View view) {
    String script = "lanes clock second-chance lfu opt\nask a b a c d\ncurves at 2";
    assertThat(String.join(" ", Pictures.words(Pictures.of(script, view).last())))
        .contains(
            "In CLOCK, a new key's bit is 0.",
            "In Second chance, a new key's bit is 1.",
            "In LFU and OPT, a tie evicts the least recently used.");
  }

  @Test
  void theListHasItsNewestKeyAtTheHead() {
    assertThat(Pictures.words(Pictures.of("lanes lru\nask a b c a", View.INSIDE).last()))
        .containsSequence("a", "used t4", "prev: head", "next: c")
        .containsSequence("b", "used t2 · next out", "prev: c", "next: tail");
  }

  @Test
  void mrusListHasItsNextVictimAtTheHead() {
    assertThat(Pictures.words(Pictures.of("lanes mru\nask a b c a", View.INSIDE).last()))
        .containsSubsequence("used t4 · next out", "prev: head", "used t3", "used t2");
  }

  @Test
  void afterAChangeOfPolicyTheLabelsFollowTheNewOrder() {
    String filled = "cache set a 1\ncache set b 1\ncache set c 1\ncache get a\n";
    String toFifo = filled + "use policy fifo\ncache set d 1";
    assertThat(Pictures.words(Pictures.of(toFifo, View.INSIDE).last()))
        .containsSubsequence("b", "1st in", "c", "2nd in", "a", "3rd in", "d", "4th in");

    String toLru = "use policy fifo\n" + filled + "use policy lru\ncache get b";
    assertThat(Pictures.words(Pictures.of(toLru, View.INSIDE).last()))
        .filteredOn(word -> word.startsWith("used t") || word.equals("inherited"))
        .containsExactly("used t6", "inherited", "inherited");
  }

  @Test
  void anEntryKeepsItsIdAsItSlidesOut() {
    Pictures pictures = Pictures.of("lanes fifo lru\nslots 1\nask old new", View.EVICTION);
    Map<String, Shape> after = new HashMap<>();
    pictures.at(2).marks().forEach(mark -> after.put(mark.id(), mark.shape()));

    assertThat(pictures.at(1).marks().stream().filter(mark -> mark.id().endsWith(":old/box")))
        .hasSize(2)
        .allMatch(
            mark ->
                after.get(mark.id()) instanceof Shape.Box box
                    && box.area().x() < ((Shape.Box) mark.shape()).area().x());
  }

  @Test
  void aCrowdedLaneKeepsTheKeyThatWasAskedForAndCountsTheRest() {
    Drawing drawing =
        Pictures.of(
                "lanes fifo fifo:1\nslots 100\ngenerate loop 100 100\nskip all\nask az",
                View.EVICTION)
            .last();
    List<Mark> lane =
        drawing.marks().stream().filter(mark -> mark.id().contains("lane fifo/")).toList();
    long shown = lane.stream().filter(mark -> mark.id().endsWith("/key")).count();
    int counted =
        Pictures.words(drawing).stream()
            .filter(word -> word.endsWith(" more"))
            .mapToInt(word -> Integer.parseInt(word.replaceAll("\\D", "")))
            .sum();

    assertThat(lane).anyMatch(mark -> mark.id().endsWith(":az/key"));
    assertThat(shown + counted).isEqualTo(100);
  }

  @ParameterizedTest
  @CsvSource({
    "2, 1, 6 pointers change:",
    "50, 25, 6 pointers change:",
    "2, 2, No pointer changes",
    "2, 9, No pointer changes"
  })
  void aGetChangesAtMostSixPointersHoweverLongTheList(int entries, int key, String said) {
    String sets =
        IntStream.rangeClosed(1, entries)
            .mapToObj(i -> "cache set " + i + " v\n")
            .collect(Collectors.joining());

    assertThat(Pictures.words(Pictures.of(sets + "cache get " + key, View.INSIDE).last()))
        .contains(said);
  }

  /** The FIFO table of Silberschatz's textbook, for its first seven references. */
  @Test
  void theTableKeepsEachKeyInItsSlotAndLeavesTheFutureBlank() {
    Drawing drawing =
        Pictures.of("lanes fifo\nsequence 7,0,1,2,0,3,0,4\nadvance 7", View.SLOTS).last();
    Map<Double, String> rows = new TreeMap<>();
    drawing.labels().stream()
        .sorted(Comparator.comparingDouble(label -> label.area().x()))
        .filter(label -> label.text().matches("\\d|miss.*|✓ hit"))
        .forEach(
            label ->
                rows.merge(
                    (double) Math.round(label.area().centre().y()),
                    label.text(),
                    (a, b) -> a + " " + b));

    assertThat(rows.values())
        .containsExactly(
            "7 0 1 2 0 3 0 4",
            "7 7 7 2 2 2 2",
            "0 0 0 0 3 3",
            "1 1 1 1 0",
            "miss miss miss miss, 7 out ✓ hit miss, 0 out miss, 1 out");
  }

  @Test
  void withNoSequenceTheLaneIsTheUserSystemsCache() {
    String script =
        "sequence x\nsequence none\nuse capacity 2\ncache set a 1 60\ncache set b 2 90\nwait 61s";

    assertThat(Pictures.words(Pictures.of(script, View.EVICTION).last()))
        .contains(
            "the user system's cache",
            "1 of 2 slots",
            "expired",
            "29 s left",
            "a ran out of time. The policy had no say");
  }

  @Test
  void theCommandThatAnEmptyViewOffersFillsIt() {
    for (View view : View.Topic.EVICTION.views()) {
      String script = "given user 1 Ada";
      for (int clicks = view == View.CURVES ? 2 : 1; clicks > 0; clicks--) {
        script += "\n" + Pictures.of(script, view).last().hotspots().get(0).click().orElseThrow();
      }
      assertThat(Pictures.words(Pictures.of(script, view).last())).contains("LRU");
    }
  }

  @Test
  void theCurvesSayThatCaffeineVaries() {
    assertThat(
            Pictures.words(
                Pictures.of("sequence 1 2 3 4 1 2 5 1 2 3 4 5\ncurves at 3 4", View.CURVES).last()))
        .containsSubsequence("75%", "9", "83.3%", "10")
        .contains("Caffeine*", "* Caffeine varies from run to run.");
  }

  @Test
  void theTableNamesTheVictimOfAMiss() {
    assertThat(Pictures.words(Pictures.of("lanes fifo\nslots 2\nask a b a c", View.SLOTS).last()))
        .containsSubsequence("miss", "miss", "✓ hit", "miss, a out");
  }

  @Test
  void aCurveThatGoesUpIsPointedOut() {
    String belady = "sequence 1 2 3 4 1 2 5 1 2 3 4 5\ncurves lru fifo at 3 4 5";
    assertThat(String.join(" ", Pictures.words(Pictures.of(belady, View.CURVES).last())))
        .contains("FIFO misses more with 4 slots than with 3.");
  }
}
