package cachescope.system.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** MD5 as a source of evenly spread numbers. It guards no secret here. */
final class Md5 {
  /** How many values a word can have. */
  static final long RANGE = 1L << 32;

  private Md5() {}

  /** The first of {@link #words}. */
  static long word(String text) {
    return words(text)[0];
  }

  /** The digest of the text's UTF-8, as four unsigned little-endian numbers of 32 bits. */
  static long[] words(String text) {
    var digest = ByteBuffer.wrap(digest(text)).order(ByteOrder.LITTLE_ENDIAN);
    long[] words = new long[4];
    for (int i = 0; i < words.length; i++) {
      words[i] = Integer.toUnsignedLong(digest.getInt());
    }
    return words;
  }

  private static byte[] digest(String text) {
    try {
      return MessageDigest.getInstance("MD5").digest(text.getBytes(UTF_8));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("this Java has no MD5", e);
    }
  }
}
