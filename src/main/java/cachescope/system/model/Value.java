package cachescope.system.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a cache holds under a key: bytes, and memcached's 32 flag bits, opaque to the cache. */
public final class Value {
  private final byte[] bytes;
  private final int flags;

  public Value(byte[] bytes, int flags) {
    this.bytes = bytes.clone();
    this.flags = flags;
  }

  public static Value of(String text) {
    return new Value(text.getBytes(UTF_8), 0);
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  public int length() {
    return bytes.length;
  }

  public int flags() {
    return flags;
  }

  public String text() {
    return new String(bytes, UTF_8);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Value that && flags == that.flags && Arrays.equals(bytes, that.bytes);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(bytes) + flags;
  }

  @Override
  public String toString() {
    return text();
  }
}
