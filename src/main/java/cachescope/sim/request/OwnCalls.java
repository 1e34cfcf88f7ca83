package cachescope.sim.request;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.model.InputException;
import cachescope.system.model.Value;
import cachescope.system.port.Cache;
import cachescope.system.port.Cache.Condition;
import cachescope.system.port.Cache.OnMiss;
import cachescope.system.python.Builtin;
import cachescope.system.python.Datum;
import cachescope.system.python.HostCall;
import cachescope.system.python.Invocation;
import cachescope.system.python.PythonFault;
import cachescope.system.store.OwnSql;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;

/** The operation that each call of the code stands for, and the value that its result becomes. */
final class OwnCalls {
  private static final int LARGEST_VALUE_BYTES = 32_000;
  private static final long LONGEST_TTL_SECONDS = 999_999_999;

  private final HostCall call;
  private final OwnRequest request;

  OwnCalls(HostCall call, OwnRequest request) {
    this.call = call;
    this.request = request;
  }

  static boolean isLocal(Builtin builtin) {
    return builtin == Builtin.LOCAL_GET
        || builtin == Builtin.LOCAL_SET
        || builtin == Builtin.LOCAL_DELETE;
  }

  /** {@code message} is the number that a send would have. */
  Operation operation(int message) {
    return switch (call.builtin()) {
      case CACHE_GET, LOCAL_GET -> new Operation.Get(key(), OnMiss.NOTHING);
      case CACHE_GET_LEASE -> new Operation.Get(key(), OnMiss.LEASE);
      case CACHE_GETS -> new Operation.Gets(key());
      case CACHE_SET, LOCAL_SET -> new Operation.Put(key(), value(), ttl(2), Condition.ALWAYS);
      case CACHE_ADD -> new Operation.Put(key(), value(), ttl(2), Condition.ABSENT);
      case CACHE_SET_LEASE -> new Operation.Put(key(), value(), Duration.ZERO, Condition.LEASED);
      case CACHE_CAS -> new Operation.Cas(key(), value(), ttl(3), token());
      case CACHE_INCR -> new Operation.Increment(key(), number(1, "n", Long.MAX_VALUE));
      case CACHE_DECR -> new Operation.Increment(key(), -number(1, "n", Long.MAX_VALUE));
      case CACHE_DELETE, LOCAL_DELETE -> new Operation.Delete(key());
      case CACHE_DELETE_IF -> new Operation.DeleteIf(key(), value());
      case CACHE_LOCK -> new Operation.Lock(key());
      case CACHE_UNLOCK -> new Operation.Unlock(key());
      case DB_QUERY -> new Operation.Query(sql(false), false);
      case DB_ONE -> new Operation.Query(sql(false).first(), true);
      case DB_EXECUTE -> new Operation.Execute(sql(true));
      case DB_BEGIN -> new Operation.Begin();
      case DB_COMMIT -> new Operation.Commit();
      case DB_ROLLBACK -> new Operation.Rollback();
      case SEND ->
          new Operation.Send(
              new Invocation(argument(0).str(), rest()),
              Objects.requireNonNullElse(call.machine(), request.server()),
              message);
    };
  }

  static Datum answer(Builtin builtin, Result result) {
    return switch (builtin) {
      case CACHE_GET, LOCAL_GET, CACHE_GET_LEASE ->
          result instanceof Result.Hit hit ? CacheValues.decode(hit.value()) : Datum.NONE;
      case CACHE_INCR, CACHE_DECR ->
          result instanceof Result.Hit hit
              ? new Datum.Int(new BigInteger(hit.value().text()))
              : Datum.NONE;
      case CACHE_GETS ->
          new Datum.Tuple(
              result instanceof Result.Hit hit
                  ? List.of(CacheValues.decode(hit.value()), Datum.of(hit.token()))
                  : List.of(Datum.NONE, Datum.NONE));
      case CACHE_SET,
          LOCAL_SET,
          CACHE_ADD,
          CACHE_SET_LEASE,
          CACHE_CAS,
          CACHE_DELETE,
          LOCAL_DELETE,
          CACHE_DELETE_IF,
          CACHE_LOCK,
          CACHE_UNLOCK ->
          Datum.of(((Result.Flag) result).yes());
      case DB_QUERY, DB_ONE ->
          CacheValues.answer(((Result.Selected) result).rows(), builtin == Builtin.DB_ONE);
      case DB_EXECUTE -> Datum.of(((Result.Changed) result).rows());
      case DB_BEGIN, DB_COMMIT, DB_ROLLBACK, SEND -> Datum.NONE;
    };
  }

  private String key() {
    Datum given = argument(0);
    String key = given.str();
    if (!(given instanceof Datum.Str || given instanceof Datum.Int)
        || key.isEmpty()
        || key.chars().anyMatch(c -> c == ' ' || Character.isISOControl(c))
        || key.getBytes(StandardCharsets.UTF_8).length > Cache.LONGEST_KEY_BYTES) {
      throw new PythonFault(
          tr(
              "{0} is not a cache key. As in memcached, use a number, or a string of 1 to {1} bytes"
                  + " with no spaces.",
              shown(given), Cache.LONGEST_KEY_BYTES));
    }
    return key;
  }

  private Value value() {
    Value value = CacheValues.encode(argument(1));
    if (value.length() > LARGEST_VALUE_BYTES) {
      throw PythonFault.pastLimit(
          tr("a cached value may have at most {0} bytes.", LARGEST_VALUE_BYTES));
    }
    return value;
  }

  private Duration ttl(int index) {
    return Duration.ofSeconds(number(index, "ttl", LONGEST_TTL_SECONDS));
  }

  /** None, from a gets that missed, is a token that never stands. */
  private long token() {
    return argument(2) instanceof Datum.None ? 0 : number(2, "token", Long.MAX_VALUE);
  }

  private long number(int index, String parameter, long most) {
    if (argument(index) instanceof Datum.Int number
        && number.value().signum() >= 0
        && number.value().compareTo(BigInteger.valueOf(most)) <= 0) {
      return number.value().longValue();
    }
    throw new PythonFault(
        tr(
            "{0} must be a whole number from 0 to {1}, not {2}.",
            parameter, most, shown(argument(index))));
  }

  private OwnSql sql(boolean changes) {
    if (!(argument(0) instanceof Datum.Str text)) {
      throw new PythonFault(tr("a statement is a string, not {0}.", shown(argument(0))));
    }
    if (rest().size() == 1
        && (rest().get(0) instanceof Datum.Tuple || rest().get(0) instanceof Datum.ListOf)) {
      throw new InputException(
          tr("values follow the statement one by one, with no brackets, as in db.one(sql, a, b)."));
    }
    OwnSql sql = OwnSql.parse(text.value(), rest(), request.catalogue());
    if (sql.verb().changesRows() != changes) {
      throw new InputException(
          changes
              ? tr("db.execute gives no rows. Use db.query or db.one for a SELECT.")
              : tr("{0} only reads. Use db.execute for {1}.", call.builtin().word(), sql.verb()));
    }
    return sql;
  }

  private Datum argument(int index) {
    return call.arguments().get(index);
  }

  private List<Datum> rest() {
    return call.arguments().subList(1, call.arguments().size());
  }

  private static String shown(Datum value) {
    return StringUtils.abbreviate(value.repr(), "…", 40);
  }
}
