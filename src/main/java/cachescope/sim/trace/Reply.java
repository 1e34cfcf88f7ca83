package cachescope.sim.trace;

import cachescope.system.python.Datum;
import java.util.Optional;

/**
 * A request's answer, and the cookie that it sets, if any.
 *
 * @param value the answer as a rule sees it
 * @param fault what went wrong in its code, if that is why it answers "error"
 */
public record Reply(String text, Optional<String> cookie, Datum value, Optional<CodeFault> fault) {
  public static final Reply OK = of("ok");
  public static final Reply NONE = of("none");
  public static final Reply DENIED = of("denied");
  public static final Reply ERROR = of("error");

  public Reply(String text, Optional<String> cookie) {
    this(text, cookie, Datum.of(text), Optional.empty());
  }

  public static Reply of(String text) {
    return new Reply(text, Optional.empty());
  }

  /** Of code that returned this. A reply is one line, whatever the value holds. */
  public static Reply returning(Datum value) {
    return new Reply(
        value.str().replaceAll("\\p{Cc}", "·"), Optional.empty(), value, Optional.empty());
  }

  public static Reply failing(CodeFault fault) {
    return new Reply(ERROR.text, Optional.empty(), ERROR.value, Optional.of(fault));
  }
}
