package cachescope.diagram.narration;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.trace.Actor;
import cachescope.sim.trace.CodeLine;
import cachescope.sim.trace.Reply;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The simulator's own words, in the language in force. A trace keeps them in English, as commands,
 * claims and JSON name them so.
 */
public final class Shown {
  private static final Pattern UNNAMED = Pattern.compile("App([0-9]*)");

  /** The lines of the built-in requests that are words and not code. */
  private static final Set<String> REMARKS =
      Set.of(
          msg("// the cache runs:"),
          msg("// the smaller id goes first"),
          msg("// no transaction across rows"),
          msg("key = random 128 bits"),
          msg("deny if no row, or expired"));

  private Shown() {}

  /** A request's name. One that the lesson has not named stands for the service. */
  public static String name(String request) {
    Matcher unnamed = UNNAMED.matcher(request);
    return unnamed.matches() ? tr("App") + unnamed.group(1) : request;
  }

  /** Data stays as it is, so a user who is called "denied" keeps that name. */
  @SuppressWarnings("ReferenceEquality") // Such data equals the constant.
  public static String reply(Reply reply) {
    if (reply == Reply.OK || reply.cookie().isPresent()) {
      return tr("ok");
    }
    if (reply == Reply.ERROR || reply.fault().isPresent()) {
      return tr("error");
    }
    return reply == Reply.DENIED ? tr("denied") : reply == Reply.NONE ? tr("none") : reply.text();
  }

  /** A strategy that a command can name keeps that name. */
  public static String strategy(Strategy strategy) {
    if (strategy.equals(Strategies.DATABASE_ONLY)) {
      return tr("database only");
    }
    return strategy.equals(Strategies.CACHE_ONLY) ? tr("cache only") : strategy.name();
  }

  /** The code on a request's card. A lesson's own is as its author wrote it. */
  public static List<CodeLine> code(Actor actor) {
    return actor.own()
        ? actor.code()
        : actor.code().stream()
            .map(line -> REMARKS.contains(line.text()) ? CodeLine.plain(tr(line.text())) : line)
            .toList();
  }
}
