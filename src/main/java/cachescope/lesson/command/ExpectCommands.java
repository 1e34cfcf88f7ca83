package cachescope.lesson.command;

import static java.util.stream.Collectors.joining;

import cachescope.sim.Simulation;
import cachescope.sim.trace.Reply;
import cachescope.system.cache.Item;
import cachescope.system.model.Choices;
import cachescope.system.model.Row;
import cachescope.system.model.Table;
import cachescope.system.model.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** The commands that prove a lesson's claims. One that fails is noted, and the lesson goes on. */
final class ExpectCommands {
  private static final int MOST_KEYS_LISTED = 20;

  static final List<Spec> SPECS =
      List.of(
          spec(
              "expect reply VALUE...",
              "The reply of the request that ended last.",
              ExpectCommands::reply),
          spec("expect hit", "The latest cache get found an entry.", it -> lookup(true)),
          spec("expect miss", "The latest cache get found none.", it -> lookup(false)),
          spec(
              "expect stale KEY",
              "A live entry differs from the database.",
              it -> staleness(it, true)),
          spec(
              "expect fresh KEY",
              "There is no entry, or it agrees with the database.",
              it -> staleness(it, false)),
          spec(
              "expect keys KEY...|none",
              "Exactly these entries, next victim first.",
              ExpectCommands::keys),
          spec(
              "expect db-reads N",
              "The db.read operations so far.",
              it -> count(it, run -> run.state().tally().dbReads())),
          spec(
              "expect db-writes N",
              "The db.write operations so far, flushes among them.",
              it -> count(it, run -> run.state().tally().dbWrites())),
          spec("expect rows TABLE N", "The committed rows of a table.", ExpectCommands::rows),
          spec(
              "expect blocked RUNNING",
              "The request is waiting for a lock or a lease.",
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
    String wanted = String.join(" ", arguments.rest("the reply"));
    return run -> {
      Optional<String> reply = run.requests().lastReply().map(Reply::text);
      return Check.that(
          reply.equals(Optional.of(wanted)),
          () ->
              reply
                  .map(text -> "the reply was " + Choices.quote(text))
                  .orElse("no request has ended yet"));
    };
  }

  private static Function<Simulation, Check> lookup(boolean wanted) {
    return run -> {
      Optional<Boolean> hit = run.requests().lastGetHit();
      return Check.that(
          hit.equals(Optional.of(wanted)),
          () ->
              hit.map(was -> "the latest get was a " + (was ? "hit" : "miss"))
                  .orElse("there has been no get yet"));
    };
  }

  private static Function<Simulation, Check> staleness(Arguments arguments, boolean wanted) {
    String typed = arguments.key();
    return run -> {
      String key = run.resolveKey(typed);
      Optional<Value> truth = run.world().contradiction(key, run.state().settings());
      Optional<Item> entry = run.world().entries().peek(key);
      return Check.that(
          truth.isPresent() == wanted,
          () ->
              entry
                  .map(
                      item ->
                          "the cache has "
                              + shown(item.value())
                              + truth
                                  .map(value -> " and the database has " + shown(value))
                                  .orElse(", which the database does not contradict"))
                  .orElse("the cache has no such entry"));
    };
  }

  private static Function<Simulation, Check> keys(Arguments arguments) {
    List<String> typed = arguments.rest("the list of keys");
    boolean none = typed.size() == 1 && typed.get(0).equalsIgnoreCase("none");
    return run -> {
      List<String> keys = run.world().entries().keys();
      return Check.that(
          (none && keys.isEmpty()) || keys.equals(typed.stream().map(run::resolveKey).toList()),
          () ->
              keys.isEmpty()
                  ? "the cache is empty"
                  : "the keys are "
                      + keys.stream().limit(MOST_KEYS_LISTED).collect(joining(" "))
                      + (keys.size() > MOST_KEYS_LISTED ? " …" : ""));
    };
  }

  private static Function<Simulation, Check> rows(Arguments arguments) {
    Table table =
        Choices.pick("table", arguments.word("the table"), List.of(Table.values()), Table::sqlName);
    return count(arguments, run -> run.state().rows(table).size());
  }

  private static Function<Simulation, Check> count(
      Arguments arguments, ToIntFunction<Simulation> counter) {
    long wanted = arguments.number("the count", 0, Integer.MAX_VALUE);
    return run ->
        Check.that(
            counter.applyAsInt(run) == wanted, () -> "the count is " + counter.applyAsInt(run));
  }

  private static Function<Simulation, Check> blocked(Arguments arguments) {
    String name = arguments.request();
    return run ->
        Check.that(
            run.state().cards().stream()
                .anyMatch(
                    card -> card.actor().name().equals(name) && card.waitingFor().isPresent()),
            () ->
                name
                    + (run.requests().running().containsKey(name)
                        ? " is free to go on"
                        : " is not running"));
  }

  private static String shown(Value value) {
    return value.equals(Row.NOT_FOUND)
        ? "no such row"
        : Choices.quote(value.text().replace('\t', ' '));
  }
}
