package cachescope.lesson.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.lesson.Playback;
import cachescope.sim.lanes.Contest;
import cachescope.sim.lanes.Curves;
import cachescope.sim.lanes.Lanes;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.State;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EvictionCommandsTest {
  /** The reference string of Silberschatz's textbook. */
  private static final String TEXTBOOK =
      "sequence 7, 0, 1, 2, 0, 3, 0, 4, 2, 3, 0, 3, 2, 1, 2, 0, 1, 7, 0, 1\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "advance all",
        "skip all",
        "advance\nskip 7\nadvance 12",
        "skip 9\nrewind\nskip 20"
      })
  void theTextbooksFaultsComeOutHoweverTheSequenceIsServed(String serving) {
    Played.assertHolds(
        "LANES FIFO,lru opt\n"
            + TEXTBOOK
            + serving
            + "\n"
            + "expect misses fifo 15\n"
            + "expect misses lru 12\n"
            + "expect misses opt 9\n"
            + "expect hits opt 11\n"
            + "expect beats lru fifo");
  }

  @Test
  void otherLanesOrSlotsServeTheRequestsSoFarAgain() {
    Played.assertHolds(
        """
        sequence 1 2 3 4 1 2 5 1 2 3 4 5
        skip all
        expect misses fifo 9
        slots 4
        expect misses fifo 10
        lanes lru lru:3
        expect misses lru 8
        expect misses lru:3 10
        """);
  }

  @Test
  void anAskedKeyComesBeforeTheRestOfTheSequence() {
    Played.assertHolds(
        """
        ask 甲，乙 丙
        expect lane fifo 甲 乙 丙
        sequence a b c d
        expect lane lru none
        advance 3
        ask a
        expect victim lru none
        advance
        expect victim lru b
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[5, 6, 5, 7, 6]",
        "(5 6 5 7 6) # it's \"pasted",
        "{ 5; 6; 5; 7; 6 };",
        "<5,6,5,7,6>.",
        "([5, 6, 5, 7, 6])",
        "[\"5\", \"6\",\"5\", \"7\", \"6\"]",
        "\"5\", \"6\", \"5\", \"7\", \"6\"",
        "['5', '6', '5', '7', '6',]",
        "“5”，“6”，‘5’、「7」、6。",
        "【5，6，5，7，6】",
        "\"5, 6, 5, 7, 6\"",
        "'5 6 5 7 6'",
        "\"[5, 6, 5, 7, 6]\"",
        "5→6→5 -> 7->6"
      })
  void aSequenceIsTheSameHoweverItWasPasted(String pasted) {
    Played.assertHolds(
        "lanes lru\nsequence "
            + pasted
            + "\nadvance all\nexpect misses lru 3\nexpect hits lru 2\nexpect lane lru [5, 7, 6]");
  }

  @Test
  void bracketsAndQuotesThatBelongToAKeyStay() {
    assertThat(
            Lanes.of(Played.end("sequence [a[1], f(x), O'Brien, \"[5\", \"#1 b\", 1.5]"))
                .contest()
                .sequence()
                .keys())
        .containsExactly("a[1]", "f(x)", "O'Brien", "[5", "#1 b", "1.5");
  }

  @Test
  void aCaptionSaysWhichLanesBrokeATie() {
    assertThat(
            Played.transcript(
                Played.script(
                    "lanes lru lfu opt\nslots 2\nsequence a b c\nskip 2\nadvance", Engine.H2)))
        .last()
        .asString()
        .contains("evict a. In LFU and OPT it was a tie: the least recently used went.");
  }

  @Test
  void aFalseClaimSaysWhatIsTrue() {
    String claims =
        "expect victim lru b\n"
            + "expect lane lru b\n"
            + "expect hits lru 1\n"
            + "expect beats lru fifo\n"
            + "curves at 2\n"
            + "expect misses opt 1 at 2";

    assertThat(String.join("\n", Played.script("ask a b c d\n" + claims, Engine.H2).failures()))
        .containsSubsequence(
            "LRU evicted a",
            "the keys are b c d",
            "the count is 0",
            "their misses are 4 and 4",
            "the count is 4");
  }

  @Test
  void eachStepsLineMakesJustThatStep() {
    Playback playback =
        Played.script(TEXTBOOK + "advance 3\nask \"x y\" 0\nskip all\ncurves lru at 2", Engine.H2);
    String lines =
        playback.trace().moments().stream()
            .flatMap(moment -> ((Event.Exhibited) moment.event()).line().stream())
            .collect(Collectors.joining("\n"));

    assertThat(Played.script(TEXTBOOK + lines, Engine.H2).trace().moments())
        .hasSize(8)
        .isEqualTo(playback.trace().moments());
  }

  @Test
  void theStepsOfALongSequenceShareIt() {
    Playback playback = Played.script("generate skewed 20000 500\nadvance all", Engine.H2);
    Contest contest = Lanes.of(Played.end(playback)).contest();

    assertThat(playback.trace().moments())
        .hasSize(20_001)
        .allMatch(
            moment -> ((Lanes) ((Event.Exhibited) moment.event()).exhibit()).contest() == contest);
  }

  @Test
  void lanesAndCurvesAgreeForEveryPolicy() {
    State end =
        Played.end(
            "lanes fifo lru lfu clock sieve arc s3fifo opt\n"
                + "slots 20\n"
                + "generate scan 900 60 seed 7\n"
                + "skip all\n"
                + "curves at 20");
    Lanes lanes = Lanes.of(end);
    Curves curves = end.exhibit(Curves.class).orElseThrow();

    assertThat(lanes.contest().lanes())
        .allMatch(
            lane -> curves.score(lane.policy(), 20).orElseThrow().misses() == lanes.misses(lane));
  }

  @Test
  void captionsGroupTheLanesThatDidTheSame() {
    assertThat(
            Played.transcript(
                Played.script("sequence a a b c b a d b\nskip 6\nadvance", Engine.H2)))
        .containsExactly(
            "1  Requests 1 to 6 go by. Misses so far: FIFO 3, LRU 3, LFU 3.",
            "2  Request 7 is for d. FIFO misses, and evicts a. LRU and LFU miss, and evict c.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          advance | there is no sequence yet
          curves | there is no sequence yet
          ask a/advance | the sequence has ended
          sequence a b/skip 3 | the sequence has only 2 more
          sequence , | the list of keys is missing
          sequence [5, 6 | the bracket in "[5" has no partner
          sequence (1,2), (3,4) | has no partner
          sequence 'a', 'b | the quote in "'b" is never closed
          sequence 1, 2, ..., 9 | "..." would count as a key
          sequence "a,b" c | a key cannot hold a comma
          sequence [] | the list of keys is missing
          slots 0 | from 1 to 10,000
          lanes lru:0 | "0" is not a capacity
          lanes lur | unknown policy "lur"
          lanes caffeine | Caffeine gives totals only
          lanes lru lru | a lane is named twice
          lanes lru:1 lru:2 lru:3 lru:4 lru:5 lru:6 lru:7 lru:8 lru:9 | there is room for 8 lanes
          generate skewed 100001 5 | from 1 to 100,000
          generate loop 1000 5/ask a | under 1,000 requests
          ask a/curves lru at | capacities after "at"
          ask a/expect hits arc 0 | unknown lane "arc"
          ask a/expect hits arc 0 at 5 | Put "curves arc at 5" before this line
          expect victim lru a | the lanes have no sequence
          """)
  void aMistakeIsNamedWithItsPlace(String lines, String message) {
    assertThatThrownBy(() -> Played.script(lines.replace('/', '\n'), Engine.H2))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("test.md:")
        .hasMessageContaining(message);
  }
}
