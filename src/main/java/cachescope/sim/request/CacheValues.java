package cachescope.sim.request;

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
}
