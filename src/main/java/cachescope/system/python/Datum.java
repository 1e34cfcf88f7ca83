package cachescope.system.python;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An immutable value, as it passes between the code and its host. {@code equals} is stricter than
 * Python's {@code ==}: it tells {@code True} from 1, and minds the order of a dict.
 */
public sealed interface Datum {
  // With a default method here, two threads that first touch NONE and None could deadlock.
  Datum NONE = new None();

  static Datum of(long value) {
    return new Int(BigInteger.valueOf(value));
  }

  static Datum of(String value) {
    return new Str(value);
  }

  static Datum of(boolean value) {
    return new Bool(value);
  }

  /** Python's {@code repr()}. {@link Literals#parse} reads it back. */
  String repr();

  /** Python's {@code str()}. */
  String str();

  boolean truthy();

  /** The name of the type in Python, such as {@code int}. */
  String typeName();

  /** Python's {@code ==}. */
  boolean equalsInPython(Datum other);

  private static String join(List<Datum> items) {
    return items.stream().map(Datum::repr).collect(joining(", "));
  }

  private static boolean allEqual(List<Datum> left, List<Datum> right) {
    return left.size() == right.size()
        && IntStream.range(0, left.size()).allMatch(i -> left.get(i).equalsInPython(right.get(i)));
  }

  /** Python's {@code None}. */
  record None() implements Datum {
    @Override
    public String repr() {
      return "None";
    }

    @Override
    public String str() {
      return repr();
    }

    @Override
    public boolean truthy() {
      return false;
    }

    @Override
    public String typeName() {
      return "NoneType";
    }

    @Override
    public boolean equalsInPython(Datum other) {
      return equals(other);
    }
  }

  /** {@code True} or {@code False}. */
  record Bool(boolean value) implements Datum {
    @Override
    public String repr() {
      return value ? "True" : "False";
    }

    @Override
    public String str() {
      return repr();
    }

    @Override
    public boolean truthy() {
      return value;
    }

    @Override
    public String typeName() {
      return "bool";
    }

    @Override
    public boolean equalsInPython(Datum other) {
      return equals(other) || Datum.of(value ? 1 : 0).equals(other);
    }
  }

  /** An integer. */
  record Int(BigInteger value) implements Datum {
    @Override
    public String repr() {
      return value.bitLength() < Long.SIZE ? Long.toString(value.longValue()) : value.toString();
    }

    @Override
    public String str() {
      return repr();
    }

    @Override
    public boolean truthy() {
      return value.signum() != 0;
    }

    @Override
    public String typeName() {
      return "int";
    }

    @Override
    public boolean equalsInPython(Datum other) {
      return other instanceof Bool ? other.equalsInPython(this) : equals(other);
    }
  }

  /** A string. */
  record Str(String value) implements Datum {
    @Override
    public String repr() {
      return Quoting.quote(value, '\'');
    }

    @Override
    public String str() {
      return value;
    }

    @Override
    public boolean truthy() {
      return !value.isEmpty();
    }

    @Override
    public String typeName() {
      return "str";
    }

    @Override
    public boolean equalsInPython(Datum other) {
      return equals(other);
    }
  }

  /** A list. */
  record ListOf(List<Datum> items) implements Datum {
    public ListOf {
      items = List.copyOf(items);
    }

    @Override
    public String repr() {
      return "[" + join(items) + "]";
    }

    @Override
    public String str() {
      return repr();
    }

    @Override
    public boolean truthy() {
      return !items.isEmpty();
    }

    @Override
    public String typeName() {
      return "list";
    }

    @Override
    public boolean equalsInPython(Datum other) {
      return other instanceof ListOf list && allEqual(items, list.items);
    }
  }

  /** A tuple. */
  record Tuple(List<Datum> items) implements Datum {
    public Tuple {
      items = List.copyOf(items);
    }

    @Override
    public String repr() {
      return "(" + join(items) + (items.size() == 1 ? ",)" : ")");
    }

    @Override
    public String str() {
      return repr();
    }

    @Override
    public boolean truthy() {
      return !items.isEmpty();
    }

    @Override
    public String typeName() {
      return "tuple";
    }

    @Override
    public boolean equalsInPython(Datum other) {
      return other instanceof Tuple tuple && allEqual(items, tuple.items);
    }
  }

  /** A dict, in the order of insertion. Its keys must differ from one another. */
  record Dict(List<Map.Entry<Datum, Datum>> entries) implements Datum {
    public Dict {
      entries = entries.stream().map(Map.Entry::copyOf).toList();
    }

    @Override
    public String repr() {
      return entries.stream()
          .map(entry -> entry.getKey().repr() + ": " + entry.getValue().repr())
          .collect(joining(", ", "{", "}"));
    }

    @Override
    public String str() {
      return repr();
    }

    @Override
    public boolean truthy() {
      return !entries.isEmpty();
    }

    @Override
    public String typeName() {
      return "dict";
    }

    @Override
    public boolean equalsInPython(Datum other) {
      Meter meter = new Meter(Long.MAX_VALUE);
      return other instanceof Dict
          && Border.copyIn(this, meter).equalTo(Border.copyIn(other, meter), meter);
    }
  }

  /** The def that {@code send} is to start. No other value is a function. */
  record Function(String name) implements Datum {
    @Override
    public String repr() {
      return name;
    }

    @Override
    public String str() {
      return repr();
    }

    @Override
    public boolean truthy() {
      return true;
    }

    @Override
    public String typeName() {
      return "function";
    }

    @Override
    public boolean equalsInPython(Datum other) {
      return equals(other);
    }
  }
}
