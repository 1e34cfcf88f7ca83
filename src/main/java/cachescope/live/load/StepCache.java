package cachescope.live.load;

import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.model.Value;
import cachescope.system.port.Cache;
import cachescope.system.port.Write;
import java.time.Duration;
import java.util.Optional;

/** Turns a strategy's steps into the same operations that a lesson's own code makes. */
record StepCache(Tier tier) implements Cache {
  @Override
  public Optional<Value> get(String key, OnMiss onMiss) {
    return tier.perform(new Operation.Get(key, onMiss)) instanceof Result.Hit hit
        ? Optional.of(hit.value())
        : Optional.empty();
  }

  @Override
  public boolean set(String key, Value value, Duration ttl, Condition condition) {
    return did(new Operation.Put(key, value, ttl, condition));
  }

  @Override
  public void setDirty(String key, Value value, Duration ttl, Write write) {
    tier.perform(new Operation.PutDirty(key, value, ttl, write));
  }

  @Override
  public boolean delete(String key) {
    return did(new Operation.Delete(key));
  }

  @Override
  public void lock(String key) {
    tier.perform(new Operation.Lock(key));
  }

  @Override
  public void unlock(String key) {
    tier.perform(new Operation.Unlock(key));
  }

  private boolean did(Operation.OnCache operation) {
    return tier.perform(operation).equals(new Result.Flag(true));
  }
}
