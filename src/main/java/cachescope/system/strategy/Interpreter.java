package cachescope.system.strategy;

import static java.util.Objects.requireNonNull;

import cachescope.system.model.Row;
import cachescope.system.model.Value;
import cachescope.system.port.Cache;
import cachescope.system.port.Cache.Condition;
import cachescope.system.port.Cache.OnMiss;
import cachescope.system.port.Database;
import cachescope.system.port.Write;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs a strategy's steps against a cache and a database. */
public final class Interpreter {
  private final Cache cache;
  private final Database database;
  private final IntConsumer cursor;

  /** The cursor is told the index of each step as it comes up. */
  public Interpreter(Cache cache, Database database, IntConsumer cursor) {
    this.cache = cache;
    this.database = database;
    this.cursor = cursor;
  }

  public Optional<Row> read(Strategy strategy, Slot slot) {
    Run run = new Run(slot, Optional.empty(), null);
    run.all(strategy.read());
    return run.row;
  }

  /** Stores a row, or removes it if there is none. Tells whether any store changed. */
  public boolean write(Strategy strategy, Slot slot, Optional<Row> row, Write write) {
    Run run = new Run(slot, row, write);
    run.all(strategy.write());
    return run.changed;
  }

  /** The local variables of one read or write. */
  private final class Run {
    private final Slot slot;
    private final @Nullable Write write;
    private Optional<Row> row;
    private boolean hit;
    private boolean changed;

    Run(Slot slot, Optional<Row> row, @Nullable Write write) {
      this.slot = slot;
      this.row = row;
      this.write = write;
    }

    void all(List<Step> steps) {
      for (int index = 0; index < steps.size(); index++) {
        if (steps.get(index).guard().admits(hit)) {
          cursor.accept(index);
          perform(steps.get(index).action());
        }
      }
    }

    private void perform(Action action) {
      switch (action) {
        case GET -> get(OnMiss.NOTHING);
        case GET_LEASE -> get(OnMiss.LEASE);
        case GET_OR_WAIT -> get(OnMiss.LEASE_OR_WAIT);
        case GET_OR_LOCK -> get(OnMiss.LOCK);
        case SET -> set(Condition.ALWAYS);
        case SET_LEASE -> set(Condition.LEASED);
        case ADD -> set(Condition.ABSENT);
        case SET_DIRTY -> setDirty();
        case DELETE -> changed |= cache.delete(slot.key());
        case LOCK -> cache.lock(slot.key());
        case UNLOCK -> cache.unlock(slot.key());
        case READ -> row = database.read(slot.query()).stream().findFirst();
        case WRITE -> changed |= database.write(requireNonNull(write));
        case BEGIN -> database.begin();
        case COMMIT -> database.commit();
      }
    }

    private void get(OnMiss onMiss) {
      Optional<Value> value = cache.get(slot.key(), onMiss);
      hit = value.isPresent();
      if (write == null) {
        row = value.flatMap(Row::decode);
      }
    }

    /** To set the entry of a row that is being removed is to delete it. */
    private void set(Condition condition) {
      if (write != null && row.isEmpty()) {
        changed |= cache.delete(slot.key());
      } else {
        slot.ttl()
            .apply(row)
            .ifPresent(ttl -> changed |= cache.set(slot.key(), value(), ttl, condition));
      }
    }

    private void setDirty() {
      cache.setDirty(
          slot.key(), value(), slot.ttl().apply(row).orElse(Duration.ZERO), requireNonNull(write));
      changed = true;
    }

    private Value value() {
      return row.map(Row::encode).orElse(Row.NOT_FOUND);
    }
  }
}
