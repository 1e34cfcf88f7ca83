package cachescope.lesson.command;

import cachescope.sim.trace.Fault;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The commands that make something happen from outside: time, faults and tampering. */
final class EventCommands {
  static final List<Spec> SPECS =
      List.of(
          spec(
              "wait DURATION",
              "Moves the clock, which nothing else does. Durations take ms, s, m, h or d.",
              EventCommands::pass),
          spec(
              "fail RUNNING",
              "The request's next operation fails with no effect, and the request ends with error.",
              it -> fault(it, Fault.FAIL)),
          spec(
              "timeout RUNNING",
              "Its next operation takes effect but never answers, and the request ends with error.",
              it -> fault(it, Fault.TIMEOUT)),
          spec(
              "crash RUNNING",
              "The request dies before its next operation, and ends with error.",
              it -> fault(it, Fault.CRASH)),
          spec(
              "restart cache",
              "Empties the cache. Its leases and queued writes are lost too.",
              it -> context -> context.simulation().restartCache()),
          spec(
              "evict KEY",
              "Evicts an entry, as the policy might at any time.",
              it -> drop(it, false)),
          spec("expire KEY", "Ends an entry's time to live now.", it -> drop(it, true)),
          spec(
              "flush",
              "Has a write-behind cache make its oldest queued write now, not 5 seconds after it"
                  + " was queued.",
              it -> context -> context.simulation().flush()),
          spec(
              "cookie copy BROWSER BROWSER",
              "Copies the first browser's cookie to the second, as a thief would.",
              EventCommands::copyCookie),
          spec(
              "cookie set BROWSER VALUE",
              "Gives a browser a cookie of your own making.",
              EventCommands::setCookie),
          spec(
              "cookie clear BROWSER",
              "Makes a browser forget its cookie.",
              EventCommands::clearCookie));

  private EventCommands() {}

  private static Spec spec(String usage, String help, Function<Arguments, Command> parser) {
    return new Spec(Spec.Group.EVENT, usage, help, parser);
  }

  private static Command pass(Arguments arguments) {
    Duration time = arguments.duration();
    return context -> context.simulation().pass(time);
  }

  private static Command fault(Arguments arguments, Fault fault) {
    String name = arguments.request();
    return context -> context.requests().fault(name, fault);
  }

  private static Command drop(Arguments arguments, boolean expire) {
    String key = arguments.key();
    return context -> context.simulation().drop(context.simulation().resolveKey(key), expire);
  }

  private static Command copyCookie(Arguments arguments) {
    String from = arguments.name("the browser");
    String to = arguments.name("the second browser");
    return context ->
        context
            .simulation()
            .setCookie(
                to, Optional.of(context.simulation().requireCookie(from)), Optional.of(from));
  }

  private static Command setCookie(Arguments arguments) {
    String browser = arguments.name("the browser");
    String value = arguments.name("the cookie");
    return context -> context.simulation().setCookie(browser, Optional.of(value), Optional.empty());
  }

  private static Command clearCookie(Arguments arguments) {
    String browser = arguments.name("the browser");
    return context -> context.simulation().setCookie(browser, Optional.empty(), Optional.empty());
  }
}
