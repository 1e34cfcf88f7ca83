package cachescope.lesson;

import cachescope.sim.trace.Operation;
import cachescope.system.eviction.Policy;
import cachescope.system.model.Choices;
import cachescope.system.model.Named;
import cachescope.system.service.Settings;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** Random commands over so few users, keys and names that they keep colliding. */
final class RandomScripts {
  private static final String PRELUDE =
      """
      define strategy in-transaction
        write:
          db.begin
          db.write
          cache.delete
          db.commit
      end
      given user 1 Ada
      given user 2 Linus
      register ada pw
      login ada pw
      use friends two-rows
      use transactions steps
      """;

  private RandomScripts() {}

  /**
   * Each element is one or more lines. Some will be refused, such as a step of an ended request.
   */
  static Arbitrary<List<String>> of(int length) {
    Arbitrary<String> name = Arbitraries.of("A", "B", "C");
    Arbitrary<String> command =
        Arbitraries.frequencyOf(
            Tuple.of(3, request()),
            Tuple.of(5, line("start %s: %s", name, request())),
            Tuple.of(1, line("crowd 2 %s: %s", name, request())),
            Tuple.of(4, Arbitraries.of("step *", "step *", "step *", "finish *")),
            Tuple.of(
                6,
                line(
                    "%s %s",
                    Arbitraries.of("step", "step", "finish", "fail", "timeout", "crash"), name)),
            Tuple.of(1, line("run %s until %s", name, words(Operation.Kind.values()))),
            Tuple.of(2, setting()),
            Tuple.of(2, event()));
    return Combinators.combine(strategy(), command.list().ofSize(length))
        .as((first, rest) -> Stream.concat(Stream.of(PRELUDE + first), rest.stream()).toList());
  }

  private static Arbitrary<String> request() {
    Arbitrary<String> id = Arbitraries.of("1", "1", "2", "4");
    return Arbitraries.oneOf(
        id.map(user -> "get-user " + user),
        line(
            "set-user %s %s",
            id, Arbitraries.of("name Grace", "name \"O'Brien #1\"", "city 北京", "city \"\"")),
        line(
            "%s %s",
            Arbitraries.of("befriend", "unfriend", "follow", "unfollow"),
            Arbitraries.of("1 2", "2 1", "1 1")),
        Arbitraries.of(
            "register bob pw",
            "login ada pw",
            "login bob no",
            "whoami ada",
            "whoami eve",
            "logout ada",
            "friends 1",
            "followers 2"),
        line(
            "cache %s",
            Arbitraries.oneOf(
                line("%s %s", Arbitraries.of("get", "delete"), key()),
                line("set %s %s", key(), Arbitraries.of("x", "\"\"", "Ada 3", "x -1")))));
  }

  private static Arbitrary<String> setting() {
    return Arbitraries.oneOf(
        strategy(),
        line("use policy %s", words(Policy.values())),
        line("use sessions %s", words(Settings.SessionHome.values())),
        line("use transactions %s", words(Settings.Transactions.values())),
        Arbitraries.of(
            "use capacity 1",
            "use capacity 3",
            "use ttl 4s",
            "use not-found 9s",
            "use friends one-row",
            "given user 1 Ken"));
  }

  private static Arbitrary<String> event() {
    return Arbitraries.oneOf(
        Arbitraries.of("wait 5s", "wait 11s", "wait 30m"),
        line("%s %s", Arbitraries.of("evict", "expire"), key()),
        Arbitraries.of(
            "restart cache",
            "flush",
            "cookie copy ada eve",
            "cookie set eve x",
            "cookie clear eve"));
  }

  private static Arbitrary<String> strategy() {
    return line(
        "use strategy %s",
        Arbitraries.of(
            Stream.concat(
                    Strategies.BUILT_IN.stream().map(Strategy::name), Stream.of("in-transaction"))
                .toList()));
  }

  private static Arbitrary<String> key() {
    return Arbitraries.of("user:1", "user:4", "session:@ada", "k");
  }

  private static Arbitrary<String> words(Named[] options) {
    return Arbitraries.of(Choices.words(options));
  }

  private static Arbitrary<String> line(String format, Arbitrary<String> word) {
    return word.map(format::formatted);
  }

  private static Arbitrary<String> line(
      String format, Arbitrary<String> first, Arbitrary<String> second) {
    return Combinators.combine(first, second).as(format::formatted);
  }
}
