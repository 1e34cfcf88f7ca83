package cachescope.sample;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Gives the results of each shape of lambda, concatenation and record. */
public class Shapes implements Supplier<List<Object>> {
  record Empty() {}

  record All(
      boolean z, byte b, char c, short s, int i, long j, float f, double d, String text) {}

  record Holder<T>(T value) {}

  interface Greeter {
    default Supplier<String> greeting(int times) {
      return () -> "hello " + times + secret();
    }

    private String secret() {
      return "!";
    }
  }

  static class Inner {
    private Inner() {}

    static Function<Shapes, String> peek() {
      return Shapes::hidden;
    }
  }

  private final List<Object> seen = new ArrayList<>();

  @Override
  public List<Object> get() {
    lambdas(1L << 40, 0.5);
    concatenations((byte) -1, (short) 300, 'x', 1.5f, null);
    records();
    return seen;
  }

  private String hidden() {
    return "hidden";
  }

  private static long twice(long number) {
    return 2 * number;
  }

  private static Runnable idle() {
    return () -> {};
  }

  private void lambdas(long wide, double half) {
    seen.add(((DoubleSupplier) () -> wide * half + hidden().length()).getAsDouble());
    seen.add(((IntToLongFunction) Shapes::twice).applyAsLong(Integer.MAX_VALUE));
    seen.add(((Function<Integer, Long>) Shapes::twice).apply(21));
    seen.add(((Function<Character, Long>) Shapes::twice).apply('A'));
    seen.add(((ToLongFunction<String>) String::length).applyAsLong("four"));
    seen.add(((ToIntFunction<Holder<Integer>>) Holder::value).applyAsInt(new Holder<>(7)));
    seen.add(((BiFunction<String, Integer, Character>) String::charAt).apply("abc", 1));
    seen.add(((Function<List<String>, Boolean>) List::isEmpty).apply(List.of()));
    seen.add(((IntFunction<Holder<Object>>) Holder::new).apply(3));
    seen.add(((IntFunction<int[]>) int[]::new).apply(3).length);
    seen.add(((Function<String, List<String>>) Arrays::asList).apply("one"));
    seen.add(((Supplier<Inner>) Inner::new).get().getClass().getName());
    seen.add(((Supplier<Boolean>) () -> super.equals(this)).get());
    Supplier<String> serializable = (Supplier<String> & Serializable) () -> "kept";
    seen.add(serializable instanceof Serializable);
    seen.add(Inner.peek().apply(this));
    seen.add(new Greeter() {}.greeting(2).get());
    seen.add(idle() == idle());
    ((Consumer<String>) seen::add).accept("its result is dropped");
    ((LongConsumer) Shapes::twice).accept(1);
    try {
      @SuppressWarnings("unchecked")
      Consumer<Object> polluted = (Consumer<Object>) (Consumer<?>) (Consumer<String>) seen::add;
      polluted.accept(1);
    } catch (ClassCastException e) {
      seen.add("refused");
    }
  }

  private void concatenations(byte b, short s, char c, float f, String none) {
    seen.add("" + b + s + c + f + none + (b < s));
    seen.add("<" + (long) s + " and " + (double) f + ">");
    seen.add("a tag, \1, in the text " + c);
    seen.add(("" + new char[] {c}).startsWith("[C@"));
  }

  private void records() {
    List<Object> values = new ArrayList<>(List.of(new Empty(), new Empty(), new Holder<>(null)));
    for (int changed = -2; changed < 9; changed++) {
      values.add(
          new All(
              changed == 0,
              (byte) (changed == 1 ? -1 : 1),
              changed == 2 ? 'a' : 'b',
              (short) (changed == 3 ? -3 : 3),
              changed == 4 ? -4 : 4,
              changed == 5 ? -5L : 5L << 33,
              changed == 6 ? 0f : Float.NaN,
              changed == 7 ? 0.0 : -0.0,
              changed == 8 ? null : new String("text")));
    }
    for (Object value : values) {
      seen.add(value.hashCode());
      seen.add(value.equals(null));
      values.forEach(other -> seen.add(value.equals(other)));
    }
  }
}
