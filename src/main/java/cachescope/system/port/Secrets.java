package cachescope.system.port;

/** Randomness and password hashing. */
public interface Secrets {
  String newSessionKey();

  String hash(String password);

  boolean matches(String password, String hash);
}
