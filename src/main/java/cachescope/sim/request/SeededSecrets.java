package cachescope.sim.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.system.port.Secrets;
import cachescope.system.service.BcryptSecrets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;

/** Secrets that repeat with their seed. They are exactly as hard to guess as the seed is. */
final class SeededSecrets {
  /** Far below a real site's 10 to 12, because undo and every reload hash all passwords again. */
  private static final int BCRYPT_COST = 5;

  private SeededSecrets() {}

  /** Good for one salt or one key. */
  static Secrets from(String seed) {
    return new BcryptSecrets(
        BCRYPT_COST, () -> Arrays.copyOf(sha256(seed), BcryptSecrets.RANDOM_BYTES));
  }

  private static byte[] sha256(String text) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
