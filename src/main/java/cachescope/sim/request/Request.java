package cachescope.sim.request;

import cachescope.sim.history.Intent;
import cachescope.sim.trace.CodeLine;
import cachescope.sim.trace.Held;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.system.service.CacheKeys;
import cachescope.system.service.Settings;
import cachescope.system.strategy.Strategy;
import java.util.List;
import java.util.Optional;

/**
 * A call on a service, with all that it took along when it started. Equal requests behave alike, so
 * each is a record.
 */
public interface Request {
  Reply run(Services services);

  /** The code for its card. */
  List<CodeLine> code(Settings settings);

  /** The steps that it hands to the interpreter, if any. */
  default Optional<Strategy> strategy(Settings settings) {
    return Optional.empty();
  }

  /** The browser that sends it, if it is about a session. */
  default Optional<String> browser() {
    return Optional.empty();
  }

  /** Whether it sets out to change something. */
  default boolean writes() {
    return false;
  }

  /** What it reads or writes, if it is about a profile or a session that it knows at its start. */
  default Optional<Intent> intent() {
    return Optional.empty();
  }

  /** The cache key that it names. */
  default Optional<String> cacheKey() {
    return intent().map(intent -> intent.subject().key());
  }

  /** Whether it can touch a row that is cached, or the entry of one. */
  default boolean touchesCachedRow(Settings settings) {
    return cacheKey().flatMap(key -> CacheKeys.source(key, settings)).isPresent();
  }

  /** The variables that its card shows, once its operations have given these results. */
  default List<Held> holds(List<Result> log) {
    return List.of();
  }

  /** The seed of the salts and keys that it draws. */
  default String entropy() {
    return "";
  }
}
