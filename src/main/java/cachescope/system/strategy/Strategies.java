package cachescope.system.strategy;

import static cachescope.system.strategy.Action.DELETE;
import static cachescope.system.strategy.Action.GET;
import static cachescope.system.strategy.Action.GET_LEASE;
import static cachescope.system.strategy.Action.GET_OR_LOCK;
import static cachescope.system.strategy.Action.GET_OR_WAIT;
import static cachescope.system.strategy.Action.LOCK;
import static cachescope.system.strategy.Action.READ;
import static cachescope.system.strategy.Action.SET;
import static cachescope.system.strategy.Action.SET_DIRTY;
import static cachescope.system.strategy.Action.SET_LEASE;
import static cachescope.system.strategy.Action.UNLOCK;
import static cachescope.system.strategy.Action.WRITE;
import static cachescope.system.strategy.Step.always;
import static cachescope.system.strategy.Step.ifMiss;

import cachescope.system.strategy.Strategy.Shape;
import java.util.ArrayList;
import java.util.List;

/** The built-in strategies. */
public final class Strategies {
  private static final List<Step> PLAIN_READ = read(GET, READ, SET);
  private static final List<Step> LOCKED_READ = read(GET_OR_LOCK, READ, SET, UNLOCK);

  public static final Strategy WRITE_THEN_SET = aside("write-then-set", PLAIN_READ, WRITE, SET);
  public static final Strategy WRITE_THEN_DELETE =
      aside("write-then-delete", PLAIN_READ, WRITE, DELETE);
  public static final Strategy CACHE_THROUGH =
      new Strategy("cache-through", Shape.THROUGH, LOCKED_READ, always(LOCK, WRITE, SET, UNLOCK));

  /** The two ways to keep something in one store only. */
  public static final Strategy DATABASE_ONLY = aside("database only", always(READ), WRITE);

  public static final Strategy CACHE_ONLY = aside("cache only", always(GET), SET);

  /** Those that {@code use strategy} knows. */
  public static final List<Strategy> BUILT_IN =
      List.of(
          WRITE_THEN_SET,
          aside("set-then-write", PLAIN_READ, SET, WRITE),
          aside("delete-then-write", PLAIN_READ, DELETE, WRITE),
          WRITE_THEN_DELETE,
          aside("delete-write-delete", PLAIN_READ, DELETE, WRITE, DELETE),
          aside("write-then-delete-lease", read(GET_LEASE, READ, SET_LEASE), WRITE, DELETE),
          aside("lease-and-wait", read(GET_OR_WAIT, READ, SET_LEASE), WRITE, DELETE),
          CACHE_THROUGH,
          new Strategy(
              "write-behind", Shape.THROUGH, LOCKED_READ, always(LOCK, SET_DIRTY, UNLOCK)));

  private Strategies() {}

  private static Strategy aside(String name, List<Step> read, Action... write) {
    return new Strategy(name, Shape.ASIDE, read, always(write));
  }

  private static List<Step> read(Action get, Action... onMiss) {
    List<Step> steps = new ArrayList<>(always(get));
    for (Action action : onMiss) {
      steps.add(ifMiss(action));
    }
    return steps;
  }
}
