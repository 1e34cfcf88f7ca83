package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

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
              msg("Moves the clock, which nothing else does. Durations take ms, s, m, h or d."),
              EventCommands::pass),
          spec(
              "fail RUNNING",
              msg(
                  "The request's next operation fails with no effect, and the request ends with"
                      + " error."),
              it -> fault(it, Fault.FAIL)),
          spec(
              "timeout RUNNING",
              msg(
                  "Its next operation takes effect but never answers, and the request ends with"
                      + " error."),
              it -> fault(it, Fault.TIMEOUT)),
          spec(
              "crash RUNNING",
              msg("The request dies before its next operation, and ends with error."),
              it -> fault(it, Fault.CRASH)),
          spec(
              "restart cache",
              msg("Empties the cache. Its leases and queued writes are lost too."),
              it -> context -> context.simulation().restartCache()),
          spec(
              "evict KEY",
              msg("Evicts an entry, as the policy might at any time."),
              it -> drop(it, false)),
          spec("expire KEY", msg("Ends an entry's time to live now."), it -> drop(it, true)),
          spec(
              "flush",
              msg(
                  "Has a write-behind cache make its oldest queued write now, not 5 seconds after"
                      + " it was queued."),
              it -> context -> context.simulation().flush()),
          spec(
              "cookie copy BROWSER BROWSER",
              msg("Copies the first browser's cookie to the second, as a thief would."),
              EventCommands::copyCookie),
          spec(
              "cookie set BROWSER VALUE",
              msg("Gives a browser a cookie of your own making."),
              EventCommands::setCookie),
          spec(
              "cookie clear BROWSER",
              msg("Makes a browser forget its cookie."),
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
    String from = arguments.name(tr("the browser"));
    String to = arguments.name(tr("the second browser"));
    return context ->
        context
            .simulation()
            .setCookie(
                to, Optional.of(context.simulation().requireCookie(from)), Optional.of(from));
  }

  private static Command setCookie(Arguments arguments) {
    String browser = arguments.name(tr("the browser"));
    String value = arguments.name(tr("the cookie"));
    return context -> context.simulation().setCookie(browser, Optional.of(value), Optional.empty());
  }

  private static Command clearCookie(Arguments arguments) {
    String browser = arguments.name(tr("the browser"));
    return context -> context.simulation().setCookie(browser, Optional.empty(), Optional.empty());
  }
}
