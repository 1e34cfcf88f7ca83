package cachescope.system.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import at.favre.lib.crypto.bcrypt.BCrypt;
import cachescope.system.port.Secrets;
import java.util.HexFormat;
import java.util.function.Supplier;

/** bcrypt for passwords, and 128 bits from the given source for each salt and session key. */
public final class BcryptSecrets implements Secrets {
  /** bcrypt reads no further. */
  public static final int LONGEST_PASSWORD_BYTES = 72;

  /** The length of what the source of randomness must supply. */
  public static final int RANDOM_BYTES = 16;

  private final int cost;
  private final Supplier<byte[]> random;

  /** Each unit of cost doubles the time of a hash. */
  public BcryptSecrets(int cost, Supplier<byte[]> random) {
    this.cost = cost;
    this.random = random;
  }

  @Override
  public String newSessionKey() {
    return HexFormat.of().formatHex(random.get());
  }

  @Override
  public String hash(String password) {
    return new String(
        BCrypt.withDefaults().hash(cost, random.get(), password.getBytes(UTF_8)), UTF_8);
  }

  @Override
  public boolean matches(String password, String hash) {
    return BCrypt.verifyer().verify(password.getBytes(UTF_8), hash.getBytes(UTF_8)).verified;
  }
}
