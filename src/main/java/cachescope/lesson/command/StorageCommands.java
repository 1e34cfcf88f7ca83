package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.sim.RowId;
import cachescope.sim.Simulation;
import cachescope.sim.request.Request;
import cachescope.sim.request.StorageRequests;
import cachescope.sim.trace.Queried;
import cachescope.system.model.Choices;
import cachescope.system.model.ColumnKey;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Write;
import cachescope.system.store.ProfileSql;
import cachescope.system.store.QueryPlan;
import cachescope.system.store.SqlConsole;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The commands about profiles, the news feed, the wide-column store and the SQL console. */
final class StorageCommands {
  static final List<Spec> REQUESTS =
      List.of(
          request(
              "profile ID",
              msg("Replies with the user's avatar, from the profiles table, or none."),
              StorageCommands::getProfile),
          request(
              "set-profile ID avatar|push VALUE",
              msg("Sets the user's avatar or push preference, in the profiles table."),
              StorageCommands::setProfile),
          request(
              "post ID TEXT",
              msg("Puts a tweet in the feeds of the user and the user's friends."),
              StorageCommands::post),
          request(
              "feed ID [DURATION]",
              msg(
                  "Replies with the tweets in the user's feed, or those no older than this: newest"
                      + " first, with | between them."),
              StorageCommands::feed),
          request(
              "wide insert ROW COLUMN VALUE",
              msg("Stores a cell in a wide row. A column key may have parts, as in 2025,7."),
              StorageCommands::insert),
          request(
              "wide query ROW [FROM [TO]]",
              msg(
                  "Replies with the values in one wide row, in the order of their column keys, or"
                      + " with those in a range."),
              StorageCommands::query));

  static final List<Spec> SPECS =
      List.of(
          new Spec(
              Spec.Group.STORAGE,
              "sql QUERY...",
              msg(
                  "Runs one SELECT on a copy of the rows, and finds its plan with and without"
                      + " indexes. It cannot write."),
              StorageCommands::sql),
          new Spec(
              Spec.Group.EXPECT,
              "expect answer VALUE...",
              msg("The cells of the latest sql answer, row by row, or none."),
              StorageCommands::answer),
          new Spec(
              Spec.Group.EXPECT,
              "expect plan INDEX|primary-key|scan",
              msg("The latest sql query searches this index, or reads a whole table."),
              it -> plan(it, SqlConsole.Answer::plan)),
          new Spec(
              Spec.Group.EXPECT,
              "expect unindexed-plan INDEX|scan",
              msg("The same, of its plan on tables that have no index."),
              it -> plan(it, SqlConsole.Answer::bare)));

  private static final Pattern FRACTION =
      Pattern.compile("(?<!\\S)-?[0-9]{1,60}\\.[0-9]{1,100}(?!\\S)");

  private StorageCommands() {}

  private static Spec request(String usage, String help, Function<Arguments, Command> parser) {
    return new Spec(Spec.Group.REQUEST, usage, help, parser);
  }

  private static Issue getProfile(Arguments arguments) {
    long id = arguments.id();
    return new Issue("profile " + id, at -> new StorageRequests.GetProfile(id));
  }

  private static Issue setProfile(Arguments arguments) {
    long id = arguments.id();
    ProfileSql.Field field = arguments.choice(tr("field"), ProfileSql.Field.values());
    String value = arguments.name(tr("the value"));
    return new Issue(
        "set-profile " + id + " " + Words.line(field.word(), value),
        at -> new StorageRequests.SetProfile(id, field, value));
  }

  private static Issue post(Arguments arguments) {
    long id = arguments.id();
    String text = arguments.name(tr("the tweet"));
    return new Issue(
        "post " + id + " " + Words.line(text),
        at -> new StorageRequests.Post(id, at.freshTweetId(), text));
  }

  private static Issue feed(Arguments arguments) {
    long id = arguments.id();
    Optional<String> typed =
        arguments.hasMore() ? Optional.of(arguments.word(tr("the duration"))) : Optional.empty();
    Optional<Duration> age = typed.map(Durations::parse);
    return new Issue(
        "feed " + id + typed.map(it -> " " + Words.line(it)).orElse(""),
        at -> new StorageRequests.ReadFeed(id, age));
  }

  private static Issue insert(Arguments arguments) {
    String row = arguments.name(tr("the row key"));
    String column = arguments.name(tr("the column key"));
    String value = arguments.name(tr("the value"));
    Request insert = new StorageRequests.WideInsert(row, ColumnKey.parse(column), value);
    return new Issue(Words.line("wide", "insert", row, column, value), at -> insert);
  }

  private static Issue query(Arguments arguments) {
    List<String> words =
        new ArrayList<>(List.of("wide", "query", arguments.name(tr("the row key"))));
    List<Optional<ColumnKey>> range = new ArrayList<>();
    while (range.size() < 2) {
      Optional<String> bound =
          arguments.hasMore()
              ? Optional.of(arguments.name(tr("the column key")))
              : Optional.empty();
      bound.ifPresent(words::add);
      range.add(bound.map(ColumnKey::parse));
    }
    Request query = new StorageRequests.WideQuery(words.get(2), range.get(0), range.get(1));
    return new Issue(Words.join(words), at -> query);
  }

  private static Command sql(Arguments arguments) {
    List<String> words = arguments.rest(tr("the query"));
    return context -> {
      Simulation run = context.simulation();
      List<Write> contents = new ArrayList<>();
      for (SqlTable table : run.catalogue().tables()) {
        run.state()
            .rows(table)
            .forEach((key, row) -> contents.add(new RowId(table, key).insert(row)));
      }
      SqlConsole.Answer answer =
          new SqlConsole(run.world().engine(), run.catalogue(), contents)
              .ask(String.join(" ", words));
      run.exhibit(new Queried(answer), Optional.of("sql " + Words.join(words)));
    };
  }

  private static Command answer(Arguments arguments) {
    String wanted = String.join(" ", arguments.rest(tr("the answer")));
    return expectation(
        answer -> {
          String found =
              answer.rows().isEmpty()
                  ? "none"
                  : answer.rows().stream()
                      .flatMap(row -> row.cells().stream())
                      .collect(joining(" "));
          return Check.that(
              plain(found).equals(plain(wanted)),
              () -> tr("the answer was {0}", Choices.quote(found)));
        });
  }

  /** Without the zeros that end a fraction, so that 1.50 is a right claim about 1.5. */
  private static String plain(String cells) {
    return FRACTION
        .matcher(cells)
        .replaceAll(it -> new BigDecimal(it.group()).stripTrailingZeros().toPlainString());
  }

  private static Command plan(Arguments arguments, Function<SqlConsole.Answer, QueryPlan> which) {
    String wanted = arguments.name(tr("the index")).toLowerCase(Locale.ROOT);
    return expectation(
        answer -> {
          List<String> found =
              which.apply(answer).accesses().stream()
                  .map(it -> it.index().orElse("scan").replace(' ', '-'))
                  .toList();
          return Check.that(
              found.contains(wanted),
              () ->
                  found.isEmpty()
                      ? tr("it reads no table")
                      : tr("its plan has {0}", String.join(", ", found)));
        });
  }

  private static Command expectation(Function<SqlConsole.Answer, Check> check) {
    return context ->
        context.note(
            context
                .simulation()
                .state()
                .exhibit(Queried.class)
                .map(Queried::answer)
                .map(check)
                .orElse(Check.failed(tr("there has been no sql command yet"))));
  }
}
