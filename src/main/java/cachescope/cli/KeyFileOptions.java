package cachescope.cli;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.replay.KeyPlace;
import cachescope.sim.replay.TraceFormat;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.nio.charset.Charset;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to read a file of keys. */
final class KeyFileOptions {
  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "The column with the keys, in a table with a header.")
  private @Nullable String column;

  @Option(
      names = "--field",
      paramLabel = "N|line|all",
      description =
          "The field with the keys, from 1, in a table with no header. With line, each whole line"
              + " is a key; with all, every field is.")
  private @Nullable String field;

  @Option(names = "--skip", paramLabel = "N", description = "Leaves out the first N lines.")
  private @Nullable Integer skip;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The file's encoding, such as gbk or utf-16 (default: utf-8).")
  private String encoding = "utf-8";

  TraceFormat format() {
    return new TraceFormat(
        place(), charset(), skip == null ? OptionalInt.empty() : OptionalInt.of(skip));
  }

  private KeyPlace place() {
    if (column != null && field != null) {
      throw new InputException(tr("--column and --field both say where the keys are. Give one."));
    }
    if (column != null) {
      return new KeyPlace.Column(column);
    }
    return field == null ? new KeyPlace.Unstated() : KeyPlace.field(field);
  }

  private Charset charset() {
    try {
      return Charset.forName(encoding);
    } catch (IllegalArgumentException e) {
      throw new InputException(
          tr(
              "unknown encoding {0}. Use a name such as utf-8, gbk, utf-16 or windows-1252.",
              Choices.quote(encoding)));
    }
  }
}
