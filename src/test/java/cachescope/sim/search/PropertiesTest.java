package cachescope.sim.search;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.system.store.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each property and each fault, on races small enough to count on paper. */
class PropertiesTest {
  @Test
  void aReadIsOldOnlyIfItBeganAfterTheWriteWasAcknowledged() {
    // Only R1 R1 W W R1 R2 and its mirror have a read begin after the stale set.
    Played.assertHolds(
        """
        given user 1 Ada
        start R1: get-user 1
        start W: set-user 1 name Grace
        check stale-read
        expect bad 0
        start R2: get-user 1
        check stale-read
        expect bad 2
        expect shortest 6
        play shortest
        expect broken stale-read\
        """);
  }

  @Test
  void aFailedWriteMayOrMayNotBeRead() {
    Played.assertHolds(
        """
        use strategy set-then-write
        given user 1 Ada
        start W: set-user 1 name Grace
        step W
        fail W
        get-user 1
        expect reply Grace
        evict user:1
        get-user 1
        expect reply Ada
        expect kept stale-read
        expect kept lost-write\
        """);
  }

  @Test
  void ofTwoOverlappingWritesEitherMayWin() {
    Played.assertHolds(
        """
        given user 1 Ada
        start W1: set-user 1 name Grace
        start W2: set-user 1 name Joan
        check lost-write
        expect schedules 6
        expect bad 0\
        """);
  }

  @Test
  void twoFormsLoseOneOfTheirFieldsInEverySchedule() {
    Played.assertHolds(
        """
        given user 1 Ada
        start W1: set-user 1 name Grace
        start W2: set-user 1 city Paris
        check lost-write
        expect bad 6
        finish W1
        check lost-write
        expect bad 1
        play shortest
        expect broken lost-write\
        """);
  }

  @Test
  void aWriteThatWasQueuedBeforeTheCheckCanStillBeLost() {
    // The restart comes first, or after the read; once the write is flushed it is safe.
    Played.assertHolds(
        """
        use strategy write-behind
        given user 1 Ada
        set-user 1 name Grace
        start R: get-user 1
        check lost-write
        expect bad 0
        check lost-write faults 1 restart
        expect bad 2
        play shortest
        expect broken lost-write\
        """);
  }

  @Test
  void damageFromBeforeTheRaceIsNotItsFault() {
    Played.assertHolds(
        """
        given user 1 Ada
        given user 2 Linus
        cache set user:2 Ken
        use strategy write-behind
        set-user 1 name Grace
        restart cache
        cache set user:2 Ken
        start R: get-user 1
        check ends-stale
        expect bad 0
        start W: set-user 1 city Paris
        check lost-write
        expect bad 0\
        """);
  }

  @ParameterizedTest
  @CsvSource({"write-then-delete, 2", "write-then-delete-lease, 0", "cache-through, 0"})
  void aSlowRequestUndoesALogoutUnlessItIsFenced(String strategy, int bad) {
    Played.assertHolds(
        """
        use strategy %s
        register ada s3cret
        login ada s3cret
        evict session:@ada
        crowd 2 R: whoami ada
        start W: logout ada
        check logged-out
        expect bad %d\
        """
            .formatted(strategy, bad));
  }

  @Test
  void aForgottenUnlockIsADeadlock() {
    Played.assertHolds(
        """
        define strategy forgetful
          write:
            cache.lock
            db.write
        end
        use strategy forgetful
        given user 1 Ada
        start W1: set-user 1 name Grace
        start W2: set-user 1 name Joan
        check deadlock
        expect schedules 2
        expect bad 2
        play shortest
        expect blocked W2
        expect broken deadlock\
        """);
  }

  @Test
  void rowsLockedInOppositeOrdersDeadlock() {
    // Each has begun and written its own row: the four steps interleave in six ways.
    Played.assertHolds(
        """
        given user 1 Ada
        given user 2 Linus
        use friends two-rows
        use transactions steps
        start A: befriend 1 2
        start L: befriend 2 1
        check deadlock
        expect bad 6
        expect shortest 4
        play shortest
        expect blocked A
        expect blocked L\
        """);
  }

  @Test
  void theLeaseOfACrashedReaderRunsOut() {
    Played.assertHolds(
        """
        use strategy lease-and-wait
        given user 1 Ada
        crowd 2 R: get-user 1
        step R1
        crash R1
        check deadlock
        expect schedules 1
        expect bad 0\
        """);
  }

  /** One write-then-delete writer on a warm cache: no fault, or one before either step. */
  @ParameterizedTest
  @CsvSource({
    "0 fail, 1, 0",
    "1 fail, 3, 1",
    "1 crash, 3, 1",
    "1 timeout, 3, 1",
    "1 evict, 3, 0",
    "1 expire, 3, 0",
    "1 restart, 3, 0",
    "1, 13, 3",
    "2 evict fail, 8, 1"
  })
  void eachFaultIsAChoiceAtEachPoint(String faults, int schedules, int bad) {
    Played.assertHolds(
        """
        given user 1 Ada
        cache set user:1 Ada
        start W: set-user 1 name Grace
        check ends-stale faults %s
        expect schedules %d
        expect bad %d\
        """
            .formatted(faults, schedules, bad));
  }

  @Test
  void aCheckLeavesTheRunAsItWas() {
    String start =
        "given user 1 Ada\nstart R: get-user 1\nstart W: set-user 1 name Grace\nstep R\n";

    assertThat(
            Played.script(start + "check ends-stale faults 2\nfinish *", Engine.H2)
                .trace()
                .moments())
        .isEqualTo(Played.script(start + "finish *", Engine.H2).trace().moments());
  }
}
