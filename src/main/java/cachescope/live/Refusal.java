package cachescope.live;

import static java.util.Objects.requireNonNull;

/** A command that cannot be carried out. Its message is the line that the client gets. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String reply) {
    super(reply, null, false, false);
  }

  /** An unknown command, or a known one with too few or too many words. */
  static Refusal unknown() {
    return new Refusal("ERROR");
  }

  /** The command is sound, and the storage cannot take it. */
  public static Refusal server(String cause) {
    return new Refusal("SERVER_ERROR " + cause);
  }

  public static Refusal client(String fault) {
    return new Refusal("CLIENT_ERROR " + fault);
  }

  static Refusal badFormat() {
    return client("bad command line format");
  }

  String reply() {
    return requireNonNull(getMessage());
  }
}
