package cachescope.system.cluster;

import java.math.BigInteger;
import java.util.regex.Pattern;

/**
 * A key, ready to be placed.
 *
 * @param hash 32 bits that look random, and are the same on every machine
 * @param number an integer key as it is, or else the hash
 */
public record Key(String text, long hash, BigInteger number) {
  private static final Pattern INTEGER = Pattern.compile("[-+]?[0-9]{1,250}");

  public static Key of(String text) {
    long hash = Md5.word(text);
    boolean integer = INTEGER.matcher(text).matches();
    return new Key(text, hash, integer ? new BigInteger(text) : BigInteger.valueOf(hash));
  }

  /** The remainder of the key's number, which is never negative. */
  public int mod(int divisor) {
    return number.bitLength() < Long.SIZE
        ? Math.floorMod(number.longValue(), divisor)
        : number.mod(BigInteger.valueOf(divisor)).intValue();
  }
}
