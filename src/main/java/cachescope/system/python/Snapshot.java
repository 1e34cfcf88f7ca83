package cachescope.system.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes the state of a run as text, so that equal texts mean equal futures. A list or dict is
 * numbered when it is first met, and written once. So the text tells one list under two names from
 * two equal lists, and stays small for values that share parts or contain themselves.
 */
final class Snapshot {
  /** A longer string or number is written once, and then by its number. */
  private static final int LONGEST_REPEATED = 16;

  /** A search keeps every continuation, so a longer one is kept as its SHA-256. */
  private static final int LONGEST_KEPT = 1_000;

  /** Its hash is that of the text alone, and so the same in every launch. */
  private record Continuation(Program program, String state) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Continuation that
          && program == that.program
          && state.equals(that.state);
    }

    @Override
    public int hashCode() {
      return state.hashCode();
    }
  }

  private final StringBuilder text = new StringBuilder();

  /** Containers are keys by identity, and strings and integers by value. */
  private final Map<Object, Integer> numbers = new HashMap<>();

  private final List<PyObject> containers = new ArrayList<>();

  private Snapshot() {}

  static Object of(
      Program program, List<Activation> calls, List<PyObject> stack, @Nullable PyObject replies) {
    Snapshot snapshot = new Snapshot();
    snapshot.number('c', calls.size());
    for (Activation call : calls) {
      snapshot.string(call.definition.name());
      snapshot.number('@', call.next);
      BitSet live = call.code.liveAfter().get(call.next - 1);
      for (int slot = live.nextSetBit(0); slot >= 0; slot = live.nextSetBit(slot + 1)) {
        snapshot.value(call.variables[slot]);
      }
    }
    snapshot.values('k', stack);
    snapshot.value(replies);
    // The list grows as it is read, which takes the place of recursion.
    for (int next = 0; next < snapshot.containers.size(); next++) {
      snapshot.containers.get(next).describe(snapshot);
    }
    String state = snapshot.text.toString();
    return new Continuation(program, state.length() > LONGEST_KEPT ? digest(state) : state);
  }

  void value(@Nullable PyObject value) {
    if (value == null) {
      text.append('?');
    } else if (value.isScalar()) {
      value.describe(this);
    } else if (isNew(value)) {
      containers.add(value);
    }
  }

  void values(char kind, List<PyObject> values) {
    number(kind, values.size());
    values.forEach(this::value);
  }

  void number(char kind, long number) {
    text.append(kind).append(number).append(' ');
  }

  void integer(BigInteger value) {
    if (value.bitLength() < Long.SIZE) {
      number('i', value.longValue());
    } else if (isNew(value)) {
      text.append('i').append(value).append(' ');
    }
  }

  void string(String value) {
    if (value.length() <= LONGEST_REPEATED || isNew(value)) {
      number('s', value.length());
      text.append(value);
    }
  }

  /** Writes the thing's number, and says whether it was given just now. */
  private boolean isNew(Object thing) {
    int fresh = numbers.size();
    int number = numbers.computeIfAbsent(thing, unnumbered -> fresh);
    number('#', number);
    return number == fresh;
  }

  private static String digest(String state) {
    try {
      return "="
          + HexFormat.of()
              .formatHex(MessageDigest.getInstance("SHA-256").digest(state.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }
}
