package cachescope.system.python;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The calls that leave the code for its host. Each is one step of a request. */
public enum Builtin {
  CACHE_GET("cache.get", "key"),
  CACHE_SET("cache.set", "key, value, ttl=0"),
  CACHE_ADD("cache.add", "key, value, ttl=0"),
  CACHE_DELETE("cache.delete", "key"),
  CACHE_INCR("cache.incr", "key, n=1"),
  CACHE_DECR("cache.decr", "key, n=1"),
  CACHE_GETS("cache.gets", "key"),
  CACHE_CAS("cache.cas", "key, value, token, ttl=0"),
  CACHE_DELETE_IF("cache.delete_if", "key, value"),
  CACHE_LOCK("cache.lock", "key"),
  CACHE_UNLOCK("cache.unlock", "key"),
  CACHE_GET_LEASE("cache.get_lease", "key"),
  CACHE_SET_LEASE("cache.set_lease", "key, value"),
  DB_QUERY("db.query", "sql, args..."),
  DB_ONE("db.one", "sql, args..."),
  DB_EXECUTE("db.execute", "sql, args..."),
  DB_BEGIN("db.begin", ""),
  DB_COMMIT("db.commit", ""),
  DB_ROLLBACK("db.rollback", ""),
  SEND("send", "function, args..."),
  LOCAL_GET("local.get", "key"),
  LOCAL_SET("local.set", "key, value, ttl=0"),
  LOCAL_DELETE("local.delete", "key");

  /** The names before the dot. */
  static final List<String> STORES = List.of("cache", "db", "local");

  private final String word;
  private final String declared;

  Builtin(String word, String declared) {
    this.word = word;
    this.declared = declared;
  }

  public static Optional<Builtin> named(String word) {
    return Stream.of(values()).filter(builtin -> builtin.word.equals(word)).findFirst();
  }

  /** Such as {@code cache.set}. */
  public String word() {
    return word;
  }

  /** Such as {@code cache.set(key, value, ttl=0)}. */
  public String signature() {
    return word + "(" + declared + ")";
  }

  /** The names of the parameters, without the varargs. */
  public List<String> parameters() {
    return fixed().map(part -> part.split("=", -1)[0]).toList();
  }

  /** The defaults of the last parameters. */
  public List<Datum> defaults() {
    return fixed()
        .filter(part -> part.contains("="))
        .map(part -> Datum.of(Long.parseLong(part.split("=", -1)[1])))
        .toList();
  }

  /** Whether any number of values may follow the parameters. */
  public boolean varargs() {
    return declared.endsWith("...");
  }

  private Stream<String> fixed() {
    return Stream.of(declared.split(", ", -1))
        .filter(part -> !part.isEmpty() && !part.endsWith("..."));
  }
}
