package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.Simulation;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Reply;
import cachescope.system.cache.Item;
import cachescope.system.model.Catalogue;
import cachescope.system.model.Choices;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** The commands that prove a lesson's claims. One that fails is noted, and the lesson goes on. */
final class ExpectCommands {

  static final List<Spec> SPECS =
      List.of(
          spec(
              "expect reply VALUE...",
              msg(
                  "The reply of the request that ended last. It fails if one that was told to"
                      + " finish since then is still waiting."),
              ExpectCommands::reply),
          spec("expect hit", msg("The latest cache get found an entry."), it -> lookup(true)),
          spec("expect miss", msg("The latest cache get found none."), it -> lookup(false)),
          spec(
              "expect stale KEY",
              msg("A live entry differs from the database."),
              it -> staleness(it, true)),
          spec(
              "expect fresh KEY",
              msg("There is no entry, or it agrees with the database."),
              it -> staleness(it, false)),
          spec(
              "expect keys KEY...|none",
              msg("Exactly these entries, next victim first."),
              ExpectCommands::keys),
          spec(
              "expect db-reads N",
              msg("The db.read operations so far."),
              it -> count(it, run -> run.state().tally().dbReads())),
          spec(
              "expect db-writes N",
              msg("The db.write operations so far, flushes among them."),
              it -> count(it, run -> run.state().tally().dbWrites())),
          spec("expect rows TABLE N", msg("The committed rows of a table."), ExpectCommands::rows),
          spec(
              "expect blocked RUNNING",
              msg("The request is waiting for a lock or a lease."),
              ExpectCommands::blocked));

  private ExpectCommands() {}

  private static Spec spec(
      String usage, String help, Function<Arguments, Function<Simulation, Check>> parser) {
    return new Spec(
        Spec.Group.EXPECT,
        usage,
        help,
        parser.andThen(check -> context -> context.note(check.apply(context.simulation()))));
  }

  private static Function<Simulation, Check> reply(Arguments arguments) {
    String wanted = String.join(" ", arguments.rest(tr("the reply")));
    return run -> {
      if (run.requests().owesReply().isPresent()) {
        return stillWaiting(run.requests().owesReply().get());
      }
      Optional<String> reply = run.requests().lastReply().map(Reply::text);
      return Check.that(
          reply.equals(Optional.of(wanted)),
          () ->
              run.requests()
                  .lastReply()
                  .map(ExpectCommands::described)
                  .orElse(tr("no request has ended yet")));
    };
  }

  private static Function<Simulation, Check> lookup(boolean wanted) {
    return run -> {
      if (run.requests().owesGet().isPresent()) {
        return stillWaiting(run.requests().owesGet().get());
      }
      Optional<Boolean> hit = run.requests().lastGetHit();
      return Check.that(
          hit.equals(Optional.of(wanted)),
          () ->
              hit.map(was -> was ? tr("the latest get was a hit") : tr("the latest get was a miss"))
                  .orElse(tr("there has been no get yet")));
    };
  }

  private static String described(Reply reply) {
    String said = tr("the reply was {0}", Choices.quote(reply.text()));
    return reply
        .fault()
        .map(it -> tr("{0} (in {1}: {2})", said, it.location().phrase(), it.message()))
        .orElse(said);
  }

  /** An older request's result must not stand in for that of the one just made. */
  private static Check stillWaiting(Actor request) {
    return Check.failed(tr("{0} is still waiting", Choices.quote(request.title())));
  }

  private static Function<Simulation, Check> staleness(Arguments arguments, boolean wanted) {
    String typed = arguments.key();
    return run -> {
      String key = run.resolveKey(typed);
      if (run.hasUnknownSource(key)) {
        return Check.failed(
            tr(
                "the code has stored no query's answer under that key, so only a rule can judge"
                    + " it"));
      }
      Optional<Value> truth = run.contradiction(key);
      Optional<Item> entry = run.world().entries().peek(key);
      return Check.that(
          truth.isPresent() == wanted,
          () ->
              entry
                  .map(
                      item ->
                          truth
                              .map(
                                  value ->
                                      tr(
                                          "the cache has {0} and the database has {1}",
                                          shown(item.value()), shown(value)))
                              .orElse(
                                  tr(
                                      "the cache has {0}, which the database does not contradict",
                                      shown(item.value()))))
                  .orElse(tr("the cache has no such entry")));
    };
  }

  private static Function<Simulation, Check> keys(Arguments arguments) {
    List<String> typed = arguments.rest(tr("the list of keys"));
    boolean none = typed.size() == 1 && typed.get(0).equalsIgnoreCase("none");
    return run -> {
      List<String> keys = run.world().entries().keys();
      return Check.that(
          (none && keys.isEmpty()) || keys.equals(typed.stream().map(run::resolveKey).toList()),
          () ->
              keys.isEmpty()
                  ? tr("the cache is empty")
                  : tr("the keys are {0}", Words.listed(keys)));
    };
  }

  private static Function<Simulation, Check> rows(Arguments arguments) {
    Function<Catalogue, SqlTable> table = arguments.table();
    return count(arguments, run -> run.state().rows(table.apply(run.catalogue())).size());
  }

  private static Function<Simulation, Check> count(
      Arguments arguments, ToIntFunction<Simulation> counter) {
    long wanted = arguments.number(tr("the count"), 0, Integer.MAX_VALUE);
    return run ->
        Check.that(
            counter.applyAsInt(run) == wanted,
            () -> tr("the count is {0}", counter.applyAsInt(run)));
  }

  private static Function<Simulation, Check> blocked(Arguments arguments) {
    String name = arguments.request();
    return run ->
        Check.that(
            run.state().cards().stream()
                .anyMatch(
                    card -> card.actor().name().equals(name) && card.waitingFor().isPresent()),
            () ->
                run.requests().running().containsKey(name)
                    ? tr("{0} is free to go on", name)
                    : tr("{0} is not running", name));
  }

  private static String shown(Value value) {
    return value.equals(Row.NOT_FOUND)
        ? tr("no such row")
        : Choices.quote(value.text().replace('\t', ' '));
  }
}
