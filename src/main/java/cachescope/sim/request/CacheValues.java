package cachescope.sim.request;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.model.Choices;
import cachescope.system.model.Value;
import cachescope.system.python.Datum;
import cachescope.system.python.Literals;
import cachescope.system.python.Refusal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How a value of the code is kept in a cache, much as memcached's Python clients keep it. A string
 * or a number is its plain text, so {@code incr} can count with it and the user system can read it.
 * The flags mark what would otherwise come back as another type.
 */
public final class CacheValues {
  /** The text is the value's {@code repr()}. */
  private static final int LITERAL = 1;

  /** The text is a string, though it looks like a number. */
  private static final int TEXT = 16;

  private static final Pattern NUMBER = Pattern.compile("0|-?[1-9][0-9]{0,99}");

  private static final Pattern COUNTER = Pattern.compile("[0-9]{1,20}");
  private static final BigInteger COUNTER_END = BigInteger.ONE.shiftLeft(Long.SIZE);

  private CacheValues() {}

  public static Value encode(Datum datum) {
    String text = datum.str();
    int flags =
        datum instanceof Datum.Str
            ? NUMBER.matcher(text).matches() ? TEXT : 0
            : datum instanceof Datum.Int ? 0 : LITERAL;
    return new Value(text.getBytes(StandardCharsets.UTF_8), flags);
  }

  /** Any other client may have stored anything, which is then a string. */
  public static Datum decode(Value value) {
    String text = value.text();
    if (value.flags() == 0 && NUMBER.matcher(text).matches()) {
      return new Datum.Int(new BigInteger(text));
    }
    try {
      return value.flags() == LITERAL ? Literals.parse(text) : Datum.of(text);
    } catch (Refusal noLiteral) {
      return Datum.of(text);
    }
  }

  /** What {@code db.query} gives for these rows, or with {@code one} what {@code db.one} does. */
  public static Datum answer(List<List<Datum>> rows, boolean one) {
    if (one) {
      return rows.isEmpty() ? Datum.NONE : rows.get(0).get(0);
    }
    return new Datum.ListOf(rows.stream().<Datum>map(Datum.ListOf::new).toList());
  }

  /**
   * A hit with the value that an increment leaves, or its refusal. As in memcached, a counter has
   * 64 bits and no sign: it wraps at the top and stops at 0.
   */
  public static Result count(Operation.Increment increment, Value old) {
    String text = old.text();
    if (!COUNTER.matcher(text).matches() || new BigInteger(text).compareTo(COUNTER_END) >= 0) {
      return new Result.Rejected(
          tr(
              "{0} holds {1}, and only a whole number from 0 on can be counted with.",
              increment.key(), Choices.quote(text)),
          false);
    }
    BigInteger sum = new BigInteger(text).add(BigInteger.valueOf(increment.amount()));
    String counted = sum.max(BigInteger.ZERO).mod(COUNTER_END).toString();
    return new Result.Hit(new Value(counted.getBytes(StandardCharsets.UTF_8), old.flags()));
  }
}
