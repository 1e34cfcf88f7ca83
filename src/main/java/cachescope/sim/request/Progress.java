package cachescope.sim.request;

import cachescope.sim.trace.Call;
import cachescope.sim.trace.Held;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.system.service.Settings;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A paused request: what was asked, and what its ports have answered so far. It is a plain value,
 * so it can be copied and compared. Exactly one of {@code next} and {@code reply} is present.
 */
public record Progress(
    Request request,
    Settings settings,
    List<Result> log,
    Optional<Call> next,
    Optional<Reply> reply,
    Locals locals) {

  /** Of a request whose future depends on all of its log. */
  public Progress(
      Request request,
      Settings settings,
      List<Result> log,
      Optional<Call> next,
      Optional<Reply> reply) {
    this(request, settings, log, next, reply, new Locals(List.of(), log));
  }

  /** The variables for its card. */
  public List<Held> held() {
    return locals.held().isEmpty() ? request.holds(log) : locals.held();
  }

  /** Runs a request up to its first operation. */
  public static Progress start(Request request, Settings settings, Instant now) {
    return Replay.run(request, settings, List.of(), now);
  }

  /** Hands it the result of its next operation, and runs it up to the one after. */
  public Progress after(Result result, Instant now) {
    List<Result> longer = new ArrayList<>(log);
    // A service is not told whether its miss won a lease, so requests must not differ by that.
    longer.add(result instanceof Result.Miss ? new Result.Miss(false) : result);
    return Replay.run(request, settings, longer, now);
  }

  /** The request as a fault leaves it. */
  public Progress failed() {
    return new Progress(request, settings, log, Optional.empty(), Optional.of(Reply.ERROR), locals);
  }
}
