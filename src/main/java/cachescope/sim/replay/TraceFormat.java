package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.system.model.InputException;
import java.nio.charset.Charset;
import java.util.OptionalInt;

/**
 * What a user has said about a file of keys.
 *
 * @param skip how many lines at the top to leave out. If that is not said, a file that opens with
 *     what looks like a title or a header is refused.
 */
public record TraceFormat(KeyPlace place, Charset encoding, OptionalInt skip) {
  public TraceFormat {
    if (skip.orElse(0) < 0) {
      throw new InputException(tr("the number of lines to skip must be 0 or more."));
    }
  }

  public static TraceFormat of(KeyPlace place) {
    return new TraceFormat(place, UTF_8, OptionalInt.empty());
  }
}
