package cachescope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.Backend;
import cachescope.lesson.Playback;
import cachescope.system.store.Engine;
import cachescope.ui.keep.Drawer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TypedTest {
  private static final Backend BACKEND = new Backend(Engine.H2, Optional.empty());
  private static final String JOINED = "jos\u00e9";
  private static final String APART = "jose\u0301";

  private final Experiments experiments = new Experiments(Optional.empty());

  @AfterEach
  void close() {
    experiments.close();
  }

  private List<String> failuresAfter(String... lines) {
    for (String line : lines) {
      Typed.run(line, experiments.sandbox(BACKEND), experiments, BACKEND);
    }
    Playback playback = experiments.sandbox(BACKEND).place().playback();
    assertThat(playback.checks()).isNotEmpty();
    return playback.failures();
  }

  @Test
  void aNameIsTheSameHoweverItsAccentIsTyped() {
    assertThat(
            failuresAfter(
                "register " + APART + " " + JOINED,
                "login " + JOINED + " " + APART,
                "whoami " + JOINED,
                "expect reply " + JOINED))
        .isEmpty();
  }

  @Test
  void twoKeysThatAClientToldApartStayApartWhenKeptAndWhenTyped() {
    String kept =
        "# Kept\n\n```run\ncache set %s one\ncache set %s two\n```\n".formatted(JOINED, APART);
    Trial trial = new Trial(Showing.Mode.SANDBOX, "Kept", Optional.empty(), () -> kept);
    experiments.restore(new Drawer.Piece<>(UUID.randomUUID(), trial, Instant.EPOCH), BACKEND);

    assertThat(
            failuresAfter(
                "cache get " + APART,
                "expect reply two",
                "cache get " + JOINED,
                "expect reply one"))
        .isEmpty();
  }
}
