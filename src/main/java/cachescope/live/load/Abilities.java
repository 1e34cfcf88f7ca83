package cachescope.live.load;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import cachescope.system.python.CallSite;
import cachescope.system.python.Definition;
import cachescope.system.strategy.Step;
import cachescope.system.strategy.Strategy;
import java.util.Optional;
import java.util.stream.Stream;

/** Refuses, before it starts, the steps and calls that a live load has nothing real to run on. */
final class Abilities {
  private Abilities() {}

  static void require(Strategy strategy, Mode mode) {
    for (Step step : Stream.concat(strategy.read().stream(), strategy.write().stream()).toList()) {
      Optional<String> lack =
          switch (step.action()) {
            case GET, SET, ADD, DELETE, READ, WRITE, BEGIN, COMMIT -> Optional.empty();
            case GET_LEASE, GET_OR_WAIT, GET_OR_LOCK, SET_LEASE, LOCK, UNLOCK -> beyondPlain(mode);
            case SET_DIRTY ->
                Optional.of(tr("its cache has no queue of writes. Step through it in a lesson."));
          };
      if (lack.isPresent()) {
        throw new InputException(refusal(strategy.name(), step.action().word(), lack.get()));
      }
    }
  }

  static void require(Definition definition, Mode mode) {
    for (CallSite call : definition.calls()) {
      Optional<String> lack =
          switch (call.builtin()) {
            case CACHE_GET,
                CACHE_SET,
                CACHE_ADD,
                CACHE_DELETE,
                DB_QUERY,
                DB_ONE,
                DB_EXECUTE,
                DB_BEGIN,
                DB_COMMIT,
                DB_ROLLBACK ->
                Optional.empty();
            case CACHE_GET_LEASE,
                CACHE_SET_LEASE,
                CACHE_GETS,
                CACHE_CAS,
                CACHE_INCR,
                CACHE_DECR,
                CACHE_DELETE_IF,
                CACHE_LOCK,
                CACHE_UNLOCK ->
                beyondPlain(mode);
            case LOCAL_GET, LOCAL_SET, LOCAL_DELETE, SEND ->
                Optional.of(
                    tr(
                        "it has no app servers, and no queue of messages. Step through it in a"
                            + " lesson."));
          };
      if (lack.isPresent()) {
        throw InputException.onLine(
            definition.firstLine(), refusal(definition.name(), call.builtin().word(), lack.get()));
      }
    }
  }

  private static Optional<String> beyondPlain(Mode mode) {
    return mode == Mode.MEMCACHED
        ? Optional.of(tr("it sends memcached only get, set, add and delete. Use the mode aside."))
        : Optional.empty();
  }

  private static String refusal(String code, String call, String lack) {
    return tr("{0} uses {1}, which a live load cannot run: {2}", code, call, lack);
  }
}
