package cachescope.live;

import static cachescope.system.model.Messages.tr;

import cachescope.system.cache.Expiry;
import cachescope.system.model.CacheLocation;
import cachescope.system.model.InputException;
import cachescope.system.model.Value;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;
import net.rubyeye.xmemcached.MemcachedClient;
import net.rubyeye.xmemcached.XMemcachedClientBuilder;
import net.rubyeye.xmemcached.exception.MemcachedClientException;
import net.rubyeye.xmemcached.exception.MemcachedException;
import net.rubyeye.xmemcached.exception.MemcachedServerException;
import net.rubyeye.xmemcached.impl.KetamaMemcachedSessionLocator;
import net.rubyeye.xmemcached.transcoders.CachedData;
import org.apache.commons.io.IOUtils;

/** Real memcached servers, through xmemcached, which spreads the keys over them by ketama. */
final class RemoteMemcached implements RemoteCache {
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  /** So that a run that is killed before it can tidy up leaves nothing behind for good. */
  private static final Duration LONGEST_LIFE = Duration.ofDays(1);

  /** The client waits this much longer before each new attempt to reach a server that died. */
  private static final Duration RETRY_STEP = Duration.ofMillis(100);

  private interface Exchange<T> {
    T run() throws TimeoutException, InterruptedException, MemcachedException;
  }

  private final MemcachedClient client;
  private final Map<InetSocketAddress, String> servers;
  private final CacheLocation location;
  private final RemoteKeys keys = RemoteKeys.fresh();
  private final RawTranscoder raw = new RawTranscoder();
  private final Set<String> present = ConcurrentHashMap.newKeySet();

  private RemoteMemcached(MemcachedClient client, Map<InetSocketAddress, String> servers) {
    this.client = client;
    this.servers = servers;
    this.location = new CacheLocation(List.copyOf(servers.values()), keys.prefix());
  }

  /** {@code servers} gives each address the name by which the user knows it. */
  static RemoteCache connect(Map<InetSocketAddress, String> servers) {
    servers.forEach(RemoteMemcached::reach);
    XMemcachedClientBuilder builder = new XMemcachedClientBuilder(List.copyOf(servers.keySet()));
    builder.setSessionLocator(new KetamaMemcachedSessionLocator());
    // Otherwise a dead server's keys would quietly move to another, and read as misses.
    builder.setFailureMode(true);
    builder.setHealSessionInterval(RETRY_STEP.toMillis());
    builder.setSelectorPoolSize(1);
    builder.setConnectTimeout(PATIENCE.toMillis());
    builder.setOpTimeout(PATIENCE.toMillis());
    RemoteMemcached cache;
    try {
      cache = new RemoteMemcached(builder.build(), servers);
    } catch (IOException e) {
      throw unreachable(String.join(", ", servers.values()), e);
    }
    try {
      cache.ask(() -> cache.client.getVersions(PATIENCE.toMillis()));
      return cache;
    } catch (InputException e) {
      cache.close();
      throw e;
    }
  }

  /** The client only logs a failed connection and goes on, so it cannot say which one, or why. */
  private static void reach(InetSocketAddress address, String name) {
    try (Socket socket = new Socket()) {
      socket.connect(address, (int) PATIENCE.toMillis());
    } catch (IOException e) {
      throw unreachable(name, e);
    }
  }

  private static InputException unreachable(String name, IOException cause) {
    return new InputException(
        tr(
            "cannot reach memcached at {0} ({1}). Start it, or check the address.",
            name, String.valueOf(cause.getMessage())));
  }

  @Override
  public CacheLocation location() {
    return location;
  }

  @Override
  public Optional<Value> get(String key) {
    Optional<Value> value = ask(() -> Optional.ofNullable(client.get(keys.onWire(key), raw)));
    value.ifPresent(found -> present.add(key));
    return value;
  }

  @Override
  public boolean set(String key, Value value, Duration ttl) {
    return store(key, value, () -> client.set(keys.onWire(key), exptime(ttl), value, raw));
  }

  @Override
  public boolean add(String key, Value value, Duration ttl) {
    return store(key, value, () -> client.add(keys.onWire(key), exptime(ttl), value, raw));
  }

  @Override
  public boolean delete(String key) {
    boolean deleted = ask(() -> client.delete(keys.onWire(key)));
    present.remove(key);
    return deleted;
  }

  @Override
  public void close() {
    // A cancelled run is interrupted, and must still wait for its deletes.
    boolean interrupted = Thread.interrupted();
    try {
      removeKeys();
    } catch (TimeoutException stalled) {
      // Each further key would wait as long. What is left expires by itself.
    } catch (InterruptedException e) {
      interrupted = true;
    } finally {
      present.clear();
      IOUtils.closeQuietly(client::shutdown);
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void removeKeys() throws TimeoutException, InterruptedException {
    for (String key : present) {
      try {
        client.delete(keys.onWire(key));
      } catch (MemcachedException down) {
        // This key's server is gone, but the next key's may not be.
      }
    }
  }

  private boolean store(String key, Value value, Exchange<Boolean> exchange) {
    if (value.length() > CachedData.MAX_SIZE) {
      throw new InputException(
          tr("the value is larger than memcached's limit of 1 MiB. Shorten it."));
    }
    if (value.flags() < 0) {
      throw new InputException(
          tr("the memcached client takes flags up to {0}. Use smaller ones.", Integer.MAX_VALUE));
    }
    // Noted first, as a store that times out may have happened.
    present.add(key);
    return ask(exchange);
  }

  /**
   * memcached's clock ticks in whole seconds, so an entry can go up to one early. With one added,
   * it lasts at least as long as asked.
   */
  private static int exptime(Duration ttl) {
    if (ttl.isNegative()) {
      // The client refuses a negative number. memcached reads this one as a date in 1970.
      return (int) Expiry.LONGEST_RELATIVE_SECONDS + 1;
    }
    long longest = LONGEST_LIFE.toSeconds();
    return (int) (ttl.isZero() ? longest : Math.min(ttl.plusMillis(999).toSeconds() + 1, longest));
  }

  private <T> T ask(Exchange<T> exchange) {
    try {
      return exchange.run();
    } catch (TimeoutException e) {
      throw new InputException(
          tr(
              "{0} gave no answer in {1} seconds. Check that it is running, and that it is"
                  + " memcached.",
              location.title(), PATIENCE.toSeconds()));
    } catch (MemcachedServerException | MemcachedClientException e) {
      throw new InputException(
          tr(
              "{0} refused this ({1}). Check its memory and item size limits.",
              location.title(), String.valueOf(e.getMessage())));
    } catch (MemcachedException e) {
      servers.forEach(RemoteMemcached::reach);
      throw new InputException(
          tr(
              "the connection to {0} was lost. Check that it is memcached, and try again in a few"
                  + " seconds.",
              location.title()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InputException(
          tr("the run was stopped while it waited for {0}.", location.title()));
    }
  }
}
