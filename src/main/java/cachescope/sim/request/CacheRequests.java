package cachescope.sim.request;

import cachescope.sim.trace.CodeLine;
import cachescope.sim.trace.Held;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.system.cache.Expiry;
import cachescope.system.model.Value;
import cachescope.system.port.Cache;
import cachescope.system.service.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.WeakHashMap;

/** Requests straight to the cache, with no service in between. */
public final class CacheRequests {
  /** A trace keeps every reply, so the reads of one large value must share theirs. */
  private static final Map<Value, Reply> REPLIES = Collections.synchronizedMap(new WeakHashMap<>());

  private CacheRequests() {}

  /** A reply is one line, whatever bytes the value has. */
  private static Reply reply(Value value) {
    return Reply.of(value.text().replace('\t', ' ').replaceAll("\\p{Cc}", "·"));
  }

  /** Replies with the value, or none. */
  public record RawGet(String key) implements Request {
    @Override
    public Reply run(Services services) {
      return services
          .cache()
          .get(key, Cache.OnMiss.NOTHING)
          .map(value -> REPLIES.computeIfAbsent(value, CacheRequests::reply))
          .orElse(Reply.NONE);
    }

    @Override
    public Optional<String> cacheKey() {
      return Optional.of(key);
    }

    @Override
    public List<Held> holds(List<Result> log) {
      return Holdings.latest("value", log);
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing().call("value = cache.get(key)").lines();
    }
  }

  /** Stores a value. Without memcached's EXPTIME, it lasts for the time to live that is set. */
  public record RawSet(String key, Value value, OptionalLong exptime) implements Request {
    @Override
    public Reply run(Services services) {
      services.cache().set(key, value, ttl(services), Cache.Condition.ALWAYS);
      return Reply.OK;
    }

    @Override
    public Optional<String> cacheKey() {
      return Optional.of(key);
    }

    private Duration ttl(Services services) {
      if (exptime.isEmpty()) {
        return services.settings().ttl();
      }
      Instant now = services.clock().instant();
      Instant end = Expiry.fromExptime(exptime.getAsLong(), now);
      if (end.equals(Expiry.NEVER)) {
        return Duration.ZERO;
      }
      // A time to live of zero would mean never.
      return end.equals(now) ? Duration.ofSeconds(-1) : Duration.between(now, end);
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing()
          .call(
              "cache.set(key, value" + (exptime.isEmpty() ? "" : ", " + exptime.getAsLong()) + ")")
          .lines();
    }

    @Override
    public boolean writes() {
      return true;
    }
  }

  /** Replies ok, or none if there was no entry. */
  public record RawDelete(String key) implements Request {
    @Override
    public Reply run(Services services) {
      return services.cache().delete(key) ? Reply.OK : Reply.NONE;
    }

    @Override
    public Optional<String> cacheKey() {
      return Optional.of(key);
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing().call("cache.delete(key)").lines();
    }

    @Override
    public boolean writes() {
      return true;
    }
  }
}
