package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.eviction.Policy;
import cachescope.system.model.Choices;
import cachescope.system.model.SqlTable;
import cachescope.system.service.Settings;
import cachescope.system.service.Settings.FriendLayout;
import cachescope.system.service.Settings.SessionHome;
import cachescope.system.service.Settings.Transactions;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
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
              msg("How new requests use the cache. At first write-then-delete."),
              SetupCommands::strategy),
          spec(
              "use policy POLICY",
              msg(
                  "What a full cache evicts. At first lru. A new policy keeps the entries, and"
                      + " starts its counts afresh."),
              SetupCommands::policy),
          spec(
              "use capacity N",
              msg("How many entries the cache holds, or each of its nodes. At first 100."),
              SetupCommands::capacity),
          spec(
              "use ttl DURATION|none",
              msg("How long a cached user, or a value set without EXPTIME, lasts. At first none."),
              SetupCommands::ttl),
          spec(
              "use not-found DURATION|none",
              msg("Caches \"no such user\" for this long. At first none."),
              SetupCommands::notFound),
          spec(
              "use sessions database|cache|both",
              msg("Where sessions live. At first both. They last 30 minutes."),
              SetupCommands::sessions),
          spec(
              "use friends one-row|two-rows|wide-column",
              msg(
                  "How a friendship is stored. At first one-row. Each layout has its own table."
                      + " With wide-column, the news feed is kept in wide rows too."),
              SetupCommands::friends),
          spec(
              "use transactions on|steps|off",
              msg(
                  "Whether two rows are written in a transaction of one step, in one opened into"
                      + " steps, or in none. At first on."),
              SetupCommands::transactions),
          spec(
              "use seed TEXT",
              msg("What salts and session keys are derived from. The sandbox draws a random one."),
              SetupCommands::seed),
          spec(
              "given user ID NAME",
              msg("Puts a user in the table, without a step."),
              SetupCommands::givenUser),
          spec(
              "given users N [following N]",
              msg(
                  "Adds N users with the next ids, without a step. Each may follow some of those"
                      + " after it."),
              SetupCommands::givenUsers),
          spec(
              "show " + String.join("|", Choices.words(View.values())),
              msg("Chooses the view from here on."),
              SetupCommands::show));

  private SetupCommands() {}

  private static Spec spec(String usage, String help, Function<Arguments, Command> parser) {
    return new Spec(Spec.Group.SETUP, usage, help, parser);
  }

  private static Command strategy(Arguments arguments) {
    String name = arguments.word(msg("the strategy"));
    return context -> context.use(context.strategy(name));
  }

  private static Command policy(Arguments arguments) {
    Policy policy = arguments.choice(msg("policy"), Policy.values());
    return context ->
        context
            .simulation()
            .configureCache(
                tr("The cache now evicts by {0}.", policy.title()),
                policy,
                context.simulation().cacheCapacity());
  }

  private static Command capacity(Arguments arguments) {
    int capacity = (int) arguments.number(msg("the capacity"), 1, MOST_ENTRIES);

    return context ->
        context
            .simulation()
            .configureCache(
                capacity == 1
                    ? tr("The cache now has room for 1 entry.")
                    : tr("The cache now has room for {0} entries.", capacity),
                context.simulation().state().cache().policy(),
                capacity);
  }

  private static Command ttl(Arguments arguments) {
    Duration wanted = arguments.durationOrNone();
    return context -> {
      Duration ttl = context.ttl(wanted);
      context
          .simulation()
          .configure(
              ttl.isZero()
                  ? tr("New entries never expire.")
                  : tr("New entries expire after {0}.", Durations.spoken(ttl)),
              it -> it.withTtl(ttl));
    };
  }

  private static Command notFound(Arguments arguments) {
    Duration ttl = arguments.durationOrNone();
    return setting(
        () ->
            ttl.isZero()
                ? tr("\"No such user\" is not cached.")
                : tr("\"No such user\" is cached for {0}.", Durations.spoken(ttl)),
        it -> it.withNotFoundTtl(ttl));
  }

  private static Command sessions(Arguments arguments) {
    SessionHome home = arguments.choice(msg("place for sessions"), SessionHome.values());
    return context ->
        context.configureStores(
            switch (home) {
              case DATABASE -> tr("Sessions live in the database only.");
              case CACHE -> tr("Sessions live in the cache only.");
              case BOTH -> tr("Sessions live in the database, with a copy in the cache.");
            },
            it -> it.withSessions(home));
  }

  private static Command friends(Arguments arguments) {
    FriendLayout layout = arguments.choice(msg("layout"), FriendLayout.values());
    return setting(
        () ->
            switch (layout) {
              case ONE_ROW -> tr("A friendship is stored as one row.");
              case TWO_ROWS -> tr("A friendship is stored as two rows.");
              case WIDE_COLUMN -> tr("Friendships and feeds are stored in wide rows.");
            },
        it -> it.withFriends(layout));
  }

  private static Command transactions(Arguments arguments) {
    Transactions mode = arguments.choice(msg("mode"), Transactions.values());
    return setting(
        () ->
            switch (mode) {
              case ON -> tr("Rows that belong together are written in one transaction.");
              case STEPS ->
                  tr(
                      "Rows that belong together are written in one transaction, shown step by"
                          + " step.");
              case OFF ->
                  tr("Rows that belong together are written one by one, with no transaction.");
            },
        it -> it.withTransactions(mode));
  }

  private static Command seed(Arguments arguments) {
    String seed = arguments.name(msg("the seed"));
    return context -> context.simulation().seed(seed);
  }

  private static Command givenUser(Arguments arguments) {
    long id = arguments.id();
    String name = arguments.name(msg("the name"));
    return context -> context.simulation().givenUser(id, name);
  }

  private static Command givenUsers(Arguments arguments) {
    int count = (int) arguments.number(msg("the number of users"), 1, MOST_GIVEN_USERS);
    int follows =
        arguments.accept("following")
            ? (int) arguments.number(msg("the number followed"), 0, MOST_GIVEN_FOLLOWS)
            : 0;
    return context -> {
      int known = context.simulation().state().rows(SqlTable.USERS).size();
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
    View view = arguments.choice(msg("view"), View.values());
    return context -> context.show(view);
  }

  /** The sentence is made when the command runs, in the language then in force. */
  private static Command setting(Supplier<String> sentence, UnaryOperator<Settings> change) {
    return context -> context.simulation().configure(sentence.get(), change);
  }
}
