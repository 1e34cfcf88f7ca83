package cachescope.sim.trace;

import java.util.Optional;

/** A request's answer, and the cookie that it sets, if any. */
public record Reply(String text, Optional<String> cookie) {
  public static final Reply OK = of("ok");
  public static final Reply NONE = of("none");
  public static final Reply DENIED = of("denied");
  public static final Reply ERROR = of("error");

  public static Reply of(String text) {
    return new Reply(text, Optional.empty());
  }
}
