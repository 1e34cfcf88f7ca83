package cachescope.sim.request;

import cachescope.sim.trace.Call;
import cachescope.sim.trace.Result;
import java.util.function.Supplier;

/** The port of a lesson's own code, which may make any operation. */
public interface Operations {
  /** For services that run no such code. */
  Operations NONE =
      (call, locals) -> {
        throw new IllegalStateException("these services were made with no port for own code");
      };

  /** Makes a call. A port that knows the result already asks neither supplier. */
  Result perform(Supplier<Call> call, Supplier<Locals> locals);

  /** The code is about to end, with a value or a fault. */
  default void returning(Supplier<Locals> locals) {}
}
