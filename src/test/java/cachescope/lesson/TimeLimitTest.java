package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.lesson.command.Statement;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeLimitTest {
  /** A second passes whenever it is asked the time. */
  private static final class Racing implements TimeLimit.Clocks {
    private long nanos;

    @Override
    public long wall() {
      nanos += TimeUnit.SECONDS.toNanos(1);
      return nanos;
    }

    @Override
    public long work(Statement statement) {
      return nanos;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "use shards A B C, use copies 3",
    "use capacity 5, given users 50",
    "crowd 20 R: get-user 1, finish *",
    "crowd 6 R: set-user 1 name Bob, check ends-stale faults 3"
  })
  void oneLongCommandIsStoppedPartWayAndChangesNothing(String scene, String command) {
    try (Sandbox sandbox = new Sandbox("Test", List.of("given users 20", scene), Engine.H2)) {
      int events = sandbox.playback().trace().moments().size();
      assertThatThrownBy(() -> sandbox.run(command, new TimeLimit(5, new Racing())))
          .hasMessageStartingWith("console:1: ")
          .hasMessageContaining("limit of 5 seconds");
      assertThat(sandbox.playback().trace().moments()).hasSize(events);
      sandbox.run("show path", new TimeLimit(5, new Racing()));
      assertThat(sandbox.size()).isOne();
    }
  }
}
