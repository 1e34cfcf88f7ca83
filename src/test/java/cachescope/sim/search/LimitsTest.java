package cachescope.sim.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.lesson.Lineup;
import cachescope.lesson.Race;
import cachescope.sim.replay.Progress;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class LimitsTest {
  private static final Race SAFE =
      Race.of(Strategies.CACHE_THROUGH, new Lineup(3, 3, false), Property.ENDS_STALE, Engine.H2);

  @Test
  void aSearchThatMeetsTheLimitOfStatesIsNeverSafe() {
    Outcome whole = SAFE.check(Question.ENDS_STALE, Progress.IGNORED);
    Outcome exact = SAFE.check(Question.ENDS_STALE, Limits.of(whole.states()), Progress.IGNORED);
    Outcome cut = SAFE.check(Question.ENDS_STALE, Limits.of(whole.states() - 1), Progress.IGNORED);

    assertThat(whole.safe()).isTrue();
    assertThat(exact).isEqualTo(whole);
    assertThat(cut.safe()).isFalse();
    assertThat(cut.schedules()).isLessThan(whole.schedules());
    assertThat(cut.brief()).isEqualTo("stopped early");
    assertThat(cut.summary()).startsWith("Stopped early, at the limit of states");
  }

  @Test
  void norIsOneThatMeetsTheLimitOfMemory() {
    Outcome cut = SAFE.check(Question.ENDS_STALE, new Limits(1_000_000, 10_000), Progress.IGNORED);

    assertThat(cut.ending()).isEqualTo(Outcome.Ending.MEMORY_LIMIT);
    assertThat(cut.safe()).isFalse();
    assertThat(cut.all()).isEmpty();
    assertThat(cut.summary()).startsWith("Stopped early, at the limit of memory");
  }

  @Test
  void aBadScheduleFoundBeforeTheLimitIsARealOne() {
    Race race =
        Race.of(Strategies.WRITE_THEN_SET, new Lineup(3, 3, false), Property.ENDS_STALE, Engine.H2);
    Outcome cut = race.check(Question.ENDS_STALE, Limits.of(100), Progress.IGNORED);

    assertThat(cut.complete()).isFalse();
    Played.assertHolds(
        String.join("\n", race.lines(cut.shortest().orElseThrow())) + "\nexpect stale user:1");
  }

  @Test
  void countsAreExactBeyondALong() {
    // Thirty readers that hit have one step each, so any order will do.
    BigInteger factorial = new BigInteger("265252859812191058636308480000000");
    Race race =
        Race.of(
            Strategies.WRITE_THEN_DELETE, new Lineup(30, 0, true), Property.ENDS_STALE, Engine.H2);

    assertThat(race.check(Question.ENDS_STALE, Progress.IGNORED).schedules()).isEqualTo(factorial);
  }

  @Test
  void progressOnlyRisesAndEndsAtOne() {
    List<Double> shares = new ArrayList<>();
    SAFE.check(Question.ENDS_STALE, shares::add);

    assertThat(shares).hasSizeGreaterThan(2).isSorted().endsWith(1.0);
  }

  @Test
  void cancellingEndsTheSearchAtItsNextLook() {
    List<Double> shares = new ArrayList<>();
    Progress impatient =
        new Progress() {
          @Override
          public void advanced(double fraction) {
            shares.add(fraction);
          }

          @Override
          public boolean cancelled() {
            return !shares.isEmpty();
          }
        };

    assertThatThrownBy(() -> SAFE.check(Question.ENDS_STALE, impatient))
        .isInstanceOf(CancellationException.class);
    assertThat(shares).hasSize(1);
  }
}
