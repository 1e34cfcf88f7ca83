package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cachescope.system.model.Lang;
import cachescope.system.model.Named;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The assignments that are shipped, for an instructor to copy and make their own. */
public enum ReadyHomework implements Named {
  RACES(msg("Races")),
  EVICTION(msg("Eviction")),
  SCALING(msg("Scaling"));

  /** The seed in the shipped files, which a copy must replace. */
  private static final String OPEN_SEED = "change-me";

  private final String title;

  ReadyHomework(String title) {
    this.title = title;
  }

  /** A word that nobody will guess. */
  public static String newSeed() {
    return HexFormat.of().toHexDigits(new SecureRandom().nextLong());
  }

  /** Whether a student could know this seed. */
  static boolean isKnown(String seed) {
    return seed.isEmpty() || seed.equals(OPEN_SEED);
  }

  public String title() {
    return tr(title);
  }

  /** In the language in force, with a new seed. */
  public String text() {
    String name = "/assignments/" + Lang.current().word() + "/" + word() + ".md";
    try (InputStream in = requireNonNull(ReadyHomework.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8).replace(OPEN_SEED, newSeed());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
