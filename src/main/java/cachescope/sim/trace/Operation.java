package cachescope.sim.trace;

import cachescope.system.model.Named;
import cachescope.system.model.Value;
import cachescope.system.port.Cache.Condition;
import cachescope.system.port.Cache.OnMiss;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** One call on the cache or the database. Each is atomic, and is one step. */
public sealed interface Operation {
  /** The names by which lessons speak of operations. */
  enum Kind implements Named {
    CACHE_GET,
    CACHE_SET,
    CACHE_DELETE,
    CACHE_LOCK,
    CACHE_UNLOCK,
    DB_READ,
    DB_WRITE,
    DB_BEGIN,
    DB_COMMIT;

    @Override
    public String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', '.');
    }
  }

  Kind kind();

  /** A call on the cache. */
  sealed interface OnCache extends Operation {
    String key();
  }

  /** Looks for an entry. */
  record Get(String key, OnMiss onMiss) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_GET;
    }
  }

  /** Stores an entry. */
  record Put(String key, Value value, Duration ttl, Condition condition) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_SET;
    }
  }

  /** Stores an entry, and queues its write. */
  record PutDirty(String key, Value value, Duration ttl, Write write) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_SET;
    }
  }

  /** Removes an entry. */
  record Delete(String key) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_DELETE;
    }
  }

  /** Takes a key's lock. */
  record Lock(String key) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_LOCK;
    }
  }

  /** Frees a key's lock. */
  record Unlock(String key) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_UNLOCK;
    }
  }

  /** Runs a query. */
  record Read(Sql query) implements Operation {
    @Override
    public Kind kind() {
      return Kind.DB_READ;
    }
  }

  /** Runs one statement, or several as a transaction. */
  record Update(List<Write> writes) implements Operation {
    @Override
    public Kind kind() {
      return Kind.DB_WRITE;
    }
  }

  /** Opens a transaction on a connection of the request's own. */
  record Begin() implements Operation {
    @Override
    public Kind kind() {
      return Kind.DB_BEGIN;
    }
  }

  /** Commits it. */
  record Commit() implements Operation {
    @Override
    public Kind kind() {
      return Kind.DB_COMMIT;
    }
  }
}
