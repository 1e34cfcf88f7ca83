package cachescope.sim.trace;

import static java.util.Objects.requireNonNull;

import cachescope.system.store.Engine;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An immutable record of a run. A position is the number of moments that have passed. */
public final class Trace {
  private final Engine engine;
  private final List<Moment> moments;
  private final NavigableMap<Integer, State> checkpoints;
  private final Extent extent;

  Trace(
      Engine engine,
      List<Moment> moments,
      NavigableMap<Integer, State> checkpoints,
      Extent extent) {
    this.engine = engine;
    this.moments = List.copyOf(moments);
    this.checkpoints = new TreeMap<>(checkpoints);
    this.extent = extent;
  }

  public Engine engine() {
    return engine;
  }

  public List<Moment> moments() {
    return moments;
  }

  public Extent extent() {
    return extent;
  }

  /** How many steps lie before a position. */
  public int stepsAt(int position) {
    return position == 0 ? 0 : moments.get(position - 1).steps();
  }

  public int steps() {
    return stepsAt(moments.size());
  }

  /** Folds forward from the nearest checkpoint, so the cost does not depend on the position. */
  public State stateAt(int position) {
    return new Cursor().at(position);
  }

  public Cursor cursor() {
    return new Cursor();
  }

  /** Reads states in rising order without copying. Each call may change the one it gave before. */
  public final class Cursor {
    private @Nullable State state;
    private int reached;

    private Cursor() {}

    public State at(int position) {
      if (state == null || position < reached) {
        Map.Entry<Integer, State> checkpoint = requireNonNull(checkpoints.floorEntry(position));
        state = checkpoint.getValue().copy();
        reached = checkpoint.getKey();
      }
      moments.subList(reached, position).forEach(state::apply);
      reached = position;
      return state;
    }
  }
}
