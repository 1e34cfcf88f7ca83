package cachescope.lesson.command;

import static cachescope.Played.assertHolds;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.lesson.Playback;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.store.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The lines that course scripts and graders rely on. */
class ContractLanguageTest {
  @Test
  void aLessonStartsEmptyWithTheDocumentedSettings() {
    State state = Played.end("");

    assertThat(SqlTable.BUILT_IN).allMatch(table -> state.rows(table).isEmpty());
    assertThat(state.cache().keys()).isEmpty();
    assertThat(state.cache().capacity()).isEqualTo(100);
    assertThat(state.cache().policy().word()).isEqualTo("lru");
    assertThat(state.settings().strategy().name()).isEqualTo("write-then-delete");
    assertThat(state.settings().sessions().word()).isEqualTo("both");
    assertThat(state.settings().ttl()).isZero();
    assertThat(state.now()).isEqualTo("2025-01-01T00:00:00Z");
  }

  @ParameterizedTest
  @CsvSource({
    "1500ms, 2025-01-01T00:00:01.500Z",
    "61s, 2025-01-01T00:01:01Z",
    "90m, 2025-01-01T01:30:00Z",
    "25H, 2025-01-02T01:00:00Z",
    "31d, 2025-02-01T00:00:00Z"
  })
  void onlyWaitMovesTheClock(String duration, String now) {
    assertThat(Played.end("get-user 1\nwait " + duration + "\nget-user 1").now()).isEqualTo(now);
  }

  @ParameterizedTest
  @CsvSource({
    "write-then-set, db.write cache.set",
    "set-then-write, cache.set db.write",
    "delete-then-write, cache.delete db.write",
    "write-then-delete, db.write cache.delete",
    "delete-write-delete, cache.delete db.write cache.delete",
    "write-then-delete-lease, db.write cache.delete",
    "lease-and-wait, db.write cache.delete",
    "cache-through, cache.lock db.write cache.set cache.unlock",
    "write-behind, cache.lock cache.set cache.unlock"
  })
  void aStrategyWritesInTheOrderOfItsName(String strategy, String operations) {
    String script = "use strategy " + strategy + "\ngiven user 1 Ada\nset-user 1 name Grace\n";

    assertThat(operations(script)).isEqualTo(operations);
    assertHolds(script + "expect reply ok\nget-user 1\nexpect reply Grace");
  }

  @ParameterizedTest
  @CsvSource({"fifo, b c d", "lru, b c d", "lfu, c d a"})
  void thePolicyChoosesTheVictim(String policy, String keys) {
    assertHolds(
        """
        use policy %s
        use capacity 3
        cache set a 1
        cache get a
        cache get a
        cache set b 2
        cache set c 3
        cache set d 4
        expect keys %s
        """
            .formatted(policy, keys));
  }

  @ParameterizedTest
  @ValueSource(strings = {"fifo", "lru", "lfu", "clock", "sieve", "arc", "s3fifo"})
  void everyPolicyKeepsToTheCapacity(String policy) {
    State state =
        Played.end(
            "use policy "
                + policy
                + "\nuse capacity 2\ncache set a 1\ncache set b 2\ncache set c 3");

    assertThat(state.cache().policy().word()).isEqualTo(policy);
    assertThat(state.cache().keys()).containsExactlyInAnyOrder("b", "c");
  }

  @ParameterizedTest
  @CsvSource({"lru, b a", "fifo, a b"})
  void settingAPresentKeyCountsAsAUse(String policy, String keys) {
    assertHolds(
        "use policy "
            + policy
            + "\ncache set a 1\ncache set b 2\ncache set a 3\nexpect keys "
            + keys);
  }

  @Test
  void aGivenUserCostsNoStep() {
    assertThat(Played.script("given user 1 Ada", Engine.H2).trace().steps()).isZero();
  }

  @Test
  void aReadMissesAndFillsThenHits() {
    assertHolds(
        """
        given user 1 Ada
        get-user 1
        expect miss
        expect keys user:1
        get-user 1
        expect hit
        expect reply Ada
        expect db-reads 1
        get-user 2
        expect reply none
        expect keys user:1
        restart cache
        expect keys none
        """);
  }

  @Test
  void anEntryIsGoneAtExactlyItsTimeToLive() {
    assertHolds(
        """
        use ttl 60s
        given user 1 Ada
        get-user 1
        wait 59999ms
        expect keys user:1
        wait 1ms
        expect keys none
        """);
  }

  @Test
  void anEditSubmitsTheWholeProfileAsItWasAtItsStart() {
    State state =
        Played.end(
            """
            given user 1 Ada
            start W: set-user 1 name Grace
            set-user 1 city London
            finish W
            """);

    assertThat(state.rows(SqlTable.USERS).values())
        .containsExactly(Row.of("1", "Grace", "", "", ""));
    assertThat(state.tally().dbReads()).isZero();
  }

  @Test
  void theRawCacheReadsExptimeAsMemcachedDoes() {
    assertHolds(
        """
        cache set never 1 0
        cache set month 2 2592000
        cache set past 3 2592001
        cache set negative 4 -1
        cache set date 5 1735689660
        expect keys never month date
        wait 60s
        expect keys never month
        wait 30d
        cache get never
        expect reply 1
        cache delete never
        cache get never
        expect reply none
        expect keys none
        """);
  }

  @ParameterizedTest
  @CsvSource({
    "'', ''",
    "step R, cache.get",
    "run R until cache.get, ''",
    "run R until db.read, cache.get",
    "run R until cache.set, cache.get db.read",
    "finish R, cache.get db.read cache.set",
    "run W until db.write, ''",
    "run W until cache.delete, db.write"
  })
  void aNamedRequestGoesOnlyAsFarAsItIsTold(String move, String operations) {
    assertThat(
            operations(
                "given user 1 Ada\nstart R: get-user 1\nstart W: set-user 1 name Grace\n" + move))
        .isEqualTo(operations);
  }

  @Test
  void aFailedOperationHasNoEffect() {
    assertHolds(
        """
        given user 1 Ada
        start W: set-user 1 name Grace
        fail W
        expect reply error
        get-user 1
        expect reply Ada
        start W: set-user 1 name Grace
        step W
        fail W
        expect stale user:1
        cache delete user:1
        expect fresh user:1
        get-user 1
        expect fresh user:1
        """);
  }

  @Test
  void theReplyIsThatOfTheRequestThatEndedLast() {
    assertHolds(
        """
        given user 1 Ada
        given user 2 Linus
        start A: get-user 1
        start B: get-user 2
        finish B
        step A
        expect reply Linus
        finish A
        expect reply Ada
        """);
  }

  @Test
  void commandWordsIgnoreCaseWhileKeysAndValuesKeepIt() {
    assertHolds(
        """
        # a comment
        USE Strategy Write-Then-Set
        Cache SET Key "Two  Words # kept"  # dropped
        cache get key
        EXPECT MISS
        cache get Key
        expect reply "Two  Words # kept"
        """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"O'Brien <b>", "张伟", "👩‍💻", "say \"hi\"", "'); DROP TABLE users; --"})
  void aNameComesBackAsTypedFromBothStores(String name) {
    String read = "\nget-user 1\n" + Words.line("expect", "reply", name);

    assertHolds(Words.line("given", "user", "1", name) + read + read + "\nexpect hit");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reply ada",
        "hit",
        "stale user:1",
        "stale user:2",
        "keys none",
        "keys user:1 a",
        "db-reads 2",
        "db-writes 1",
        "rows users 0",
        "blocked R"
      })
  void aFalseClaimFailsAndTheLessonGoesOn(String claim) {
    Playback playback =
        Played.script(
            "given user 1 Ada\nget-user 1\nexpect " + claim + "\nexpect reply Ada", Engine.H2);

    assertThat(playback.checks()).hasSize(2);
    assertThat(playback.failures()).singleElement().asString().startsWith("test.md:4: ");
  }

  private static String operations(String script) {
    return Played.script(script, Engine.H2).trace().moments().stream()
        .map(Moment::event)
        .filter(Event.Operated.class::isInstance)
        .map(event -> ((Event.Operated) event).call().operation().kind().word())
        .collect(joining(" "));
  }
}
