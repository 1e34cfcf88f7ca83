package cachescope.lesson.command;

import cachescope.system.eviction.Policy;
import cachescope.system.model.Choices;
import cachescope.system.model.Table;
import cachescope.system.service.Settings;
import cachescope.system.service.Settings.FriendLayout;
import cachescope.system.service.Settings.SessionHome;
import cachescope.system.service.Settings.Transactions;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The commands that set the scene, and are not steps. */
final class SetupCommands {
  private static final int MOST_ENTRIES = 1_000_000;
  private static final int MOST_GIVEN_USERS = 2000;
  private static final int MOST_GIVEN_FOLLOWS = 10;
  private static final List<String> NAMES =
      List.of(
          "Ada Linus Grace Alan Edsger Barbara Ken Radia Donald Frances Leslie Hedy".split(" "));

  static final List<Spec> SPECS =
      List.of(
          spec(
              "use strategy STRATEGY",
              "How new requests use the cache. At first write-then-delete.",
              SetupCommands::strategy),
          spec(
              "use policy POLICY",
              "What a full cache evicts. At first lru. A new policy keeps the entries, and starts"
                  + " its counts afresh.",
              SetupCommands::policy),
          spec(
              "use capacity N",
              "How many entries the cache holds, or each of its nodes. At first 100.",
              SetupCommands::capacity),
          spec(
              "use ttl DURATION|none",
              "How long a cached user, or a value set without EXPTIME, lasts. At first none.",
              SetupCommands::ttl),
          spec(
              "use not-found DURATION|none",
              "Caches \"no such user\" for this long. At first none.",
              SetupCommands::notFound),
          spec(
              "use sessions database|cache|both",
              "Where sessions live. At first both. They last 30 minutes.",
              SetupCommands::sessions),
          spec(
              "use friends one-row|two-rows|wide-column",
              "How a friendship is stored. At first one-row. Each layout has its own table. With"
                  + " wide-column, the news feed is kept in wide rows too.",
              SetupCommands::friends),
          spec(
              "use transactions on|steps|off",
              "Whether two rows are written in a transaction of one step, in one opened into steps,"
                  + " or in none. At first on.",
              SetupCommands::transactions),
          spec(
              "use seed TEXT",
              "What salts and session keys are derived from. The sandbox draws a random one.",
              SetupCommands::seed),
          spec(
              "given user ID NAME",
              "Puts a user in the table, without a step.",
              SetupCommands::givenUser),
          spec(
              "given users N [following N]",
              "Adds N users with the next ids, without a step. Each may follow some of those after"
                  + " it.",
              SetupCommands::givenUsers),
          spec(
              "show " + String.join("|", Choices.words(View.values())),
              "Chooses the view from here on.",
              SetupCommands::show));

  private SetupCommands() {}

  private static Spec spec(String usage, String help, Function<Arguments, Command> parser) {
    return new Spec(Spec.Group.SETUP, usage, help, parser);
  }

  private static Command strategy(Arguments arguments) {
    String name = arguments.word("the strategy");
    return context -> context.use(context.strategy(name));
  }

  private static Command policy(Arguments arguments) {
    Policy policy = arguments.choice("policy", Policy.values());
    return context ->
        context
            .simulation()
            .configureCache(
                "The cache now evicts by " + policy.title() + ".",
                policy,
                context.simulation().cacheCapacity());
  }

  private static Command capacity(Arguments arguments) {
    int capacity = (int) arguments.number("the capacity", 1, MOST_ENTRIES);
    String sentence =
        "The cache now has room for " + capacity + (capacity == 1 ? " entry." : " entries.");
    return context ->
        context
            .simulation()
            .configureCache(sentence, context.simulation().state().cache().policy(), capacity);
  }

  private static Command ttl(Arguments arguments) {
    Duration ttl = arguments.durationOrNone();
    return setting(
        ttl.isZero()
            ? "New entries never expire."
            : "New entries expire after " + Durations.spoken(ttl) + ".",
        it -> it.withTtl(ttl));
  }

  private static Command notFound(Arguments arguments) {
    Duration ttl = arguments.durationOrNone();
    return setting(
        "\"No such user\" is "
            + (ttl.isZero() ? "not cached." : "cached for " + Durations.spoken(ttl) + "."),
        it -> it.withNotFoundTtl(ttl));
  }

  private static Command sessions(Arguments arguments) {
    SessionHome home = arguments.choice("place for sessions", SessionHome.values());
    String place =
        home == SessionHome.BOTH
            ? "the database, with a copy in the cache"
            : "the " + home.word() + " only";
    return setting("Sessions live in " + place + ".", it -> it.withSessions(home));
  }

  private static Command friends(Arguments arguments) {
    FriendLayout layout = arguments.choice("layout", FriendLayout.values());
    return setting(
        layout == FriendLayout.WIDE_COLUMN
            ? "Friendships and feeds are stored in wide rows."
            : "A friendship is stored as " + layout.word().replace('-', ' ') + ".",
        it -> it.withFriends(layout));
  }

  private static Command transactions(Arguments arguments) {
    Transactions mode = arguments.choice("mode", Transactions.values());
    String how =
        switch (mode) {
          case ON -> "in one transaction";
          case STEPS -> "in one transaction, shown step by step";
          case OFF -> "one by one, with no transaction";
        };
    return setting(
        "Rows that belong together are written " + how + ".", it -> it.withTransactions(mode));
  }

  private static Command seed(Arguments arguments) {
    String seed = arguments.name("the seed");
    return context -> context.simulation().seed(seed);
  }

  private static Command givenUser(Arguments arguments) {
    long id = arguments.id();
    String name = arguments.name("the name");
    return context -> context.simulation().givenUser(id, name);
  }

  private static Command givenUsers(Arguments arguments) {
    int count = (int) arguments.number("the number of users", 1, MOST_GIVEN_USERS);
    int follows =
        arguments.accept("following")
            ? (int) arguments.number("the number followed", 0, MOST_GIVEN_FOLLOWS)
            : 0;
    return context -> {
      int known = context.simulation().state().rows(Table.USERS).size();
      context
          .simulation()
          .givenUsers(
              IntStream.range(known, known + count)
                  .mapToObj(index -> NAMES.get(index % NAMES.size()))
                  .toList(),
              follows);
    };
  }

  private static Command show(Arguments arguments) {
    View view = arguments.choice("view", View.values());
    return context -> context.show(view);
  }

  private static Command setting(String sentence, UnaryOperator<Settings> change) {
    return context -> context.simulation().configure(sentence, change);
  }
}
