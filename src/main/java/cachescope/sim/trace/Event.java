package cachescope.sim.trace;

import cachescope.system.port.Write;
import java.time.Duration;
import java.util.Optional;

/** One thing that happened. Most are numbered steps. */
public sealed interface Event {
  default boolean isStep() {
    return !(this instanceof Prepared || this instanceof Started);
  }

  /** Something that a request did, or that was done to it. */
  sealed interface OfRequest extends Event {
    Actor actor();
  }

  /** Something about one of a request's calls. */
  sealed interface OfCall extends OfRequest {
    Call call();
  }

  /** A setting or a given row, in a sentence. */
  record Prepared(String sentence) implements Event {}

  /** A request stands before its first operation. */
  record Started(Actor actor) implements OfRequest {}

  /** An operation ran. If it was the request's last, there is a reply. */
  record Operated(Actor actor, Call call, Result result, Optional<Reply> reply) implements OfCall {}

  /** An operation could not run yet. */
  record Blocked(Actor actor, Call call, Wait waitingFor) implements OfCall {}

  /** A fault ended a request. */
  record Failed(Actor actor, Call call, Fault fault) implements OfCall {}

  /** A request needed no operation at all. */
  record Answered(Actor actor, Reply reply) implements OfRequest {}

  /**
   * An experiment beside the user system moved on.
   *
   * @param line the command that makes just this step; none if this only sets the experiment up
   */
  record Exhibited(Exhibit exhibit, Optional<String> line) implements Event {
    @Override
    public boolean isStep() {
      return line.isPresent();
    }
  }

  /** The clock moved. */
  record Waited(Duration time) implements Event {}

  /** The cache restarted, and lost its entries and the writes that it had queued. */
  record Restarted(int entries, int queuedWrites) implements Event {}

  /** An entry was evicted or expired by hand. */
  record Dropped(String key, boolean expired, boolean wasThere) implements Event {}

  /** The cache made a write that it had queued. */
  record Flushed(String key, Write write) implements Event {}

  /** A browser's cookie was changed by hand. {@code source} is the browser it was copied from. */
  record Tampered(String browser, Optional<String> cookie, Optional<String> source)
      implements Event {}
}
