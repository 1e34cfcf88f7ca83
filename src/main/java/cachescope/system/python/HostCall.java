package cachescope.system.python;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operation that the code asks of its host.
 *
 * @param arguments in the order of the parameters, with defaults filled in and varargs last
 * @param machine the name given to {@code .on(...)}, or to {@code send} as {@code on=}
 */
public record HostCall(
    Builtin builtin, List<Datum> arguments, @Nullable String machine, Site site) {
  public HostCall {
    arguments = List.copyOf(arguments);
  }
}
