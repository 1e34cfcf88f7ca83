package cachescope.sim.replay;

import java.util.function.Consumer;

/** Takes keys one by one. */
interface KeySink {
  /** The chars are only lent. */
  void add(char[] chars, int from, int to);

  default void add(String key) {
    add(key.toCharArray(), 0, key.length());
  }

  static KeySink of(Consumer<String> keys) {
    return (chars, from, to) -> keys.accept(new String(chars, from, to - from));
  }
}
