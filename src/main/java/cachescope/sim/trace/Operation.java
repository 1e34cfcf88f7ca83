package cachescope.sim.trace;

import cachescope.system.model.Named;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Value;
import cachescope.system.port.Cache.Condition;
import cachescope.system.port.Cache.OnMiss;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.python.Invocation;
import cachescope.system.store.OwnSql;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * One call that a request makes. Each is atomic, and is one step. Whatever must treat each kind in
 * its own way is a visitor, so that it does not compile until it knows a new one.
 */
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
    DB_COMMIT,
    CACHE_INCR,
    DB_ROLLBACK,
    SEND;

    @Override
    public String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', '.');
    }

    /** Whether it fetches an entry or rows. */
    public boolean reads() {
      return this == CACHE_GET || this == DB_READ;
    }
  }

  /** A case for each call on a cache. */
  interface CacheVisitor<R> {
    R get(Get get);

    R gets(Gets gets);

    R put(Put put);

    R putDirty(PutDirty putDirty);

    R cas(Cas cas);

    R increment(Increment increment);

    R delete(Delete delete);

    R deleteIf(DeleteIf deleteIf);

    R lock(Lock lock);

    R unlock(Unlock unlock);
  }

  /** A case for each call on a database. */
  interface DatabaseVisitor<R> {
    R read(Read read);

    R query(Query query);

    R update(Update update);

    R execute(Execute execute);

    R begin(Begin begin);

    R commit(Commit commit);

    R rollback(Rollback rollback);
  }

  /** A case for every call. */
  interface Visitor<R> extends CacheVisitor<R>, DatabaseVisitor<R> {
    R send(Send send);
  }

  Kind kind();

  /** Chooses by where the call goes. */
  <R> R match(Function<OnCache, R> cache, Function<OnDatabase, R> database, Function<Send, R> send);

  default <R> R accept(Visitor<R> visitor) {
    return match(it -> it.visit(visitor), it -> it.visit(visitor), visitor::send);
  }

  /** A call on a cache. */
  sealed interface OnCache extends Operation {
    String key();

    <R> R visit(CacheVisitor<R> visitor);

    @Override
    default <R> R match(
        Function<OnCache, R> cache, Function<OnDatabase, R> database, Function<Send, R> send) {
      return cache.apply(this);
    }
  }

  /** A call on a database. */
  sealed interface OnDatabase extends Operation {
    /** The tables that it names. */
    default List<SqlTable> tables() {
      return List.of();
    }

    <R> R visit(DatabaseVisitor<R> visitor);

    @Override
    default <R> R match(
        Function<OnCache, R> cache, Function<OnDatabase, R> database, Function<Send, R> send) {
      return database.apply(this);
    }
  }

  /** Looks for an entry. */
  record Get(String key, OnMiss onMiss) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_GET;
    }

    @Override
    public <R> R visit(CacheVisitor<R> visitor) {
      return visitor.get(this);
    }
  }

  /** Looks for an entry, and takes a token for a later {@link Cas}. */
  record Gets(String key) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_GET;
    }

    @Override
    public <R> R visit(CacheVisitor<R> visitor) {
      return visitor.gets(this);
    }
  }

  /** Stores an entry. */
  record Put(String key, Value value, Duration ttl, Condition condition) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_SET;
    }

    @Override
    public <R> R visit(CacheVisitor<R> visitor) {
      return visitor.put(this);
    }
  }

  /** Stores an entry, and queues its write. */
  record PutDirty(String key, Value value, Duration ttl, Write write) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_SET;
    }

    @Override
    public <R> R visit(CacheVisitor<R> visitor) {
      return visitor.putDirty(this);
    }
  }

  /** Stores an entry, if nothing has been stored since the token was taken. */
  record Cas(String key, Value value, Duration ttl, long token) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_SET;
    }

    @Override
    public <R> R visit(CacheVisitor<R> visitor) {
      return visitor.cas(this);
    }
  }

  /** Adds to the number in an entry, or with a negative amount takes from it. */
  record Increment(String key, long amount) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_INCR;
    }

    @Override
    public <R> R visit(CacheVisitor<R> visitor) {
      return visitor.increment(this);
    }
  }

  /** Removes an entry. */
  record Delete(String key) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_DELETE;
    }

    @Override
    public <R> R visit(CacheVisitor<R> visitor) {
      return visitor.delete(this);
    }
  }

  /** Removes an entry, if it holds this value. */
  record DeleteIf(String key, Value value) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_DELETE;
    }

    @Override
    public <R> R visit(CacheVisitor<R> visitor) {
      return visitor.deleteIf(this);
    }
  }

  /** Takes a key's lock. */
  record Lock(String key) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_LOCK;
    }

    @Override
    public <R> R visit(CacheVisitor<R> visitor) {
      return visitor.lock(this);
    }
  }

  /** Frees a key's lock. */
  record Unlock(String key) implements OnCache {
    @Override
    public Kind kind() {
      return Kind.CACHE_UNLOCK;
    }

    @Override
    public <R> R visit(CacheVisitor<R> visitor) {
      return visitor.unlock(this);
    }
  }

  /** Runs one of the user system's queries. */
  record Read(Sql query) implements OnDatabase {
    @Override
    public Kind kind() {
      return Kind.DB_READ;
    }

    @Override
    public List<SqlTable> tables() {
      return List.of(query.sqlTable());
    }

    @Override
    public <R> R visit(DatabaseVisitor<R> visitor) {
      return visitor.read(this);
    }
  }

  /** Runs an author's query. {@code one} tells whether only its first cell is wanted. */
  record Query(OwnSql sql, boolean one) implements OnDatabase {
    @Override
    public Kind kind() {
      return Kind.DB_READ;
    }

    @Override
    public List<SqlTable> tables() {
      return sql.tables();
    }

    @Override
    public <R> R visit(DatabaseVisitor<R> visitor) {
      return visitor.query(this);
    }
  }

  /** Runs one of the user system's statements, or several as a transaction. */
  record Update(List<Write> writes) implements OnDatabase {
    @Override
    public Kind kind() {
      return Kind.DB_WRITE;
    }

    @Override
    public List<SqlTable> tables() {
      return writes.stream().map(write -> write.sql().sqlTable()).distinct().toList();
    }

    @Override
    public <R> R visit(DatabaseVisitor<R> visitor) {
      return visitor.update(this);
    }
  }

  /** Runs an author's INSERT, UPDATE or DELETE. */
  record Execute(OwnSql sql) implements OnDatabase {
    @Override
    public Kind kind() {
      return Kind.DB_WRITE;
    }

    @Override
    public List<SqlTable> tables() {
      return sql.tables();
    }

    @Override
    public <R> R visit(DatabaseVisitor<R> visitor) {
      return visitor.execute(this);
    }
  }

  /** Opens a transaction. */
  record Begin() implements OnDatabase {
    @Override
    public Kind kind() {
      return Kind.DB_BEGIN;
    }

    @Override
    public <R> R visit(DatabaseVisitor<R> visitor) {
      return visitor.begin(this);
    }
  }

  /** Commits it. */
  record Commit() implements OnDatabase {
    @Override
    public Kind kind() {
      return Kind.DB_COMMIT;
    }

    @Override
    public <R> R visit(DatabaseVisitor<R> visitor) {
      return visitor.commit(this);
    }
  }

  /** Gives it up. */
  record Rollback() implements OnDatabase {
    @Override
    public Kind kind() {
      return Kind.DB_ROLLBACK;
    }

    @Override
    public <R> R visit(DatabaseVisitor<R> visitor) {
      return visitor.rollback(this);
    }
  }

  /**
   * Starts another request, as a queue would.
   *
   * @param server the app server that is to run it, or empty for the first
   * @param number counts its sender's messages, from 1
   */
  record Send(Invocation call, String server, int number) implements Operation {
    /** What the request that it starts is called: W.1 for the first that W sends. */
    public String name(String sender) {
      return sender + "." + number;
    }

    @Override
    public Kind kind() {
      return Kind.SEND;
    }

    @Override
    public <R> R match(
        Function<OnCache, R> cache, Function<OnDatabase, R> database, Function<Send, R> send) {
      return send.apply(this);
    }
  }
}
