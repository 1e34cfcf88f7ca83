package cachescope.sim;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.history.Deed;
import cachescope.sim.request.Surroundings;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Exhibit;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Trace;
import cachescope.sim.trace.Wait;
import cachescope.system.eviction.Policy;
import cachescope.system.model.Catalogue;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.Profile;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Value;
import cachescope.system.port.Write;
import cachescope.system.service.CacheKeys;
import cachescope.system.service.Settings;
import cachescope.system.store.Engine;
import cachescope.system.store.OwnSql;
import cachescope.system.store.PairSql;
import cachescope.system.store.SetupSql;
import cachescope.system.store.UserSql;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** One run of the user system, on a virtual clock. The same calls always give the same trace. */
public final class Simulation implements Surroundings, AutoCloseable {
  private static final Instant END_OF_TIME = Instant.parse("9000-01-01T00:00:00Z");

  /** With a browser's name after it, stands for the key of the session in its cookie. */
  public static final String BROWSER_SESSION = CacheKeys.SESSION + "@";

  private final World world;
  private final Journal journal;
  private final Scheduler scheduler;
  private final Witness witness = new Witness();
  private String seed = "lesson";
  private long draws;
  private long tweets;

  public Simulation(Engine engine) {
    world = new World(engine);
    journal = new Journal(world, engine);
    scheduler = new Scheduler(world, journal, witness);
  }

  public Scheduler requests() {
    return scheduler;
  }

  public Operator machines() {
    return new Operator(world, this::record, this::rowCount);
  }

  /** How many entries the cache holds, or each of its nodes. */
  public int cacheCapacity() {
    return world.caches().capacity();
  }

  public Witness witness() {
    return witness;
  }

  public World world() {
    return world;
  }

  /** The state now. It changes as the run goes on. */
  public State state() {
    return journal.head();
  }

  public int position() {
    return journal.recorder().position();
  }

  public Moment moment(int index) {
    return journal.recorder().moment(index);
  }

  public Trace trace() {
    return journal.recorder().trace();
  }

  /** Changes a setting for the requests that start from now on. */
  public void configure(String sentence, UnaryOperator<Settings> change) {
    journal.record(
        new Event.Prepared(sentence),
        List.of(new Change.Reconfigured(change.apply(state().settings()))));
  }

  public void configureCache(String sentence, Policy policy, int capacity) {
    world.caches().configure(policy, capacity);
    record(new Event.Prepared(sentence));
  }

  /** Records an exhibit, as a step if {@code line} gives the command that makes just that step. */
  public void exhibit(Exhibit exhibit, Optional<String> line) {
    record(new Event.Exhibited(exhibit, line));
  }

  /** Sets what salts and session keys are derived from. */
  public void seed(String text) {
    seed = text;
  }

  /** Puts a user in the table, or renames the one with that id, without a step. */
  public void givenUser(long id, String name) {
    Write write =
        storedProfile(id)
            .map(user -> UserSql.update(user.with(Profile.Field.NAME, name)))
            .orElse(UserSql.insert(id, name));
    Operation.Update update = new Operation.Update(List.of(write));
    Optional<Wait> wait = world.blocker("", update);
    if (wait.isPresent()) {
      throw new InputException(
          tr(
              "user {0} is locked by the open transaction of {1}. Finish that request first.",
              id, wait.get().holder()));
    }
    world.given(update);
    witness.saw(Deed.given(id, name));
    record(new Event.Prepared(tr("The users table has {0} as user {1}.", name, id)));
  }

  /** Adds users with the next ids, each of whom follows some of those after it, without a step. */
  public void givenUsers(List<String> names, int follows) {
    long first =
        state().rows(SqlTable.USERS).isEmpty()
            ? 1
            : Long.parseLong(state().rows(SqlTable.USERS).lastKey().cell(0)) + 1;
    List<Write> writes = new ArrayList<>();
    for (int index = 0; index < names.size(); index++) {
      writes.add(UserSql.insert(first + index, names.get(index)));
      for (int next = 1; next <= Math.min(follows, names.size() - 1); next++) {
        writes.add(
            new PairSql(SqlTable.FOLLOWS)
                .insert(first + index, first + (index + next) % names.size()));
      }
    }
    if (!state().uncommitted().isEmpty()
        || !writes.stream().allMatch(world.databases()::canWrite)) {
      throw new InputException(
          tr(
              "users cannot be added while a transaction is open or their machine is down. Put this"
                  + " line earlier."));
    }
    machines().topology().requireRoomFor(rowCount() + writes.size());
    writes.forEach(write -> world.given(new Operation.Update(List.of(write))));
    IntStream.range(0, names.size())
        .forEach(index -> witness.saw(Deed.given(first + index, names.get(index))));
    record(
        new Event.Prepared(
            tr("The users table now goes up to user {0}.", first + names.size() - 1)));
  }

  /**
   * Runs a block of SQL that makes tables and rows, without a step.
   *
   * @param place gives a refusal its place, from the index of its line in the block
   */
  public void givenSql(String block, BiFunction<InputException, Integer, InputException> place) {
    Set<String> tables = new LinkedHashSet<>();
    SetupSql.run(
        block,
        new SetupSql.Target() {
          @Override
          public Catalogue catalogue() {
            return world.catalogue();
          }

          @Override
          public void extend(Catalogue next) {
            Catalogue before = catalogue();
            world.databases().extend(next);
            next.tables().stream()
                .skip(before.tables().size())
                .forEach(it -> tables.add(it.sqlName()));
            next.indexes().stream()
                .skip(before.indexes().size())
                .forEach(it -> tables.add(it.table().sqlName()));
          }

          @Override
          public void insert(OwnSql row) {
            Operation.Execute insert = new Operation.Execute(row);
            Optional<Wait> wait = world.blocker("", insert);
            if (wait.isPresent()) {
              throw new InputException(
                  tr(
                      "the tables cannot change while {0} has a transaction open. Finish that"
                          + " request first.",
                      wait.get().holder()));
            }
            world.given(insert);
            tables.add(row.table().sqlName());
          }
        },
        place);
    if (!tables.isEmpty()) {
      record(new Event.Prepared(tr("The lesson's SQL has set up {0}.", String.join(", ", tables))));
    }
  }

  /** What the database says the key's entry should be, if there is an entry and it is not that. */
  public Optional<Value> contradiction(String key) {
    return world
        .entries()
        .peek(key)
        .flatMap(item -> journal.sources().contradiction(key, item.value(), state().settings()));
  }

  /** Whether the key's entry is a lesson's own, and no query is known that it came from. */
  public boolean hasUnknownSource(String key) {
    return world.entries().peek(key).isPresent() && journal.sources().isUnknown(key);
  }

  @Override
  public Catalogue catalogue() {
    return world.catalogue();
  }

  /** Moves the clock. Entries and leases expire, and queued writes that are due are made. */
  public void pass(Duration time) {
    if (world.now().plus(time).isAfter(END_OF_TIME)) {
      throw new InputException(tr("the clock would pass the year 9000. Wait for less."));
    }
    world.advance(time);
    record(new Event.Waited(time));
    flushDue();
  }

  /** Has the cache make its oldest queued write now. */
  public void flush() {
    record(
        world
            .flushOne(false)
            .orElseThrow(
                () ->
                    new InputException(
                        tr(
                            "the cache has no queued write that it can make. Only write-behind"
                                + " queues them."))));
  }

  public void restartCache() {
    Event event = new Event.Restarted(world.entries().size(), state().queued().size());
    world.restartCache();
    record(event);
  }

  /** Takes an entry away, as the policy or the clock might at any time. */
  public void drop(String key, boolean expire) {
    record(new Event.Dropped(key, expire, world.drop(key, expire)));
  }

  public void setCookie(String browser, Optional<String> value, Optional<String> source) {
    journal.record(
        new Event.Tampered(browser, value, source), List.of(new Change.Cookie(browser, value)));
  }

  @Override
  public Optional<Profile> profile(long id) {
    return storedProfile(id)
        .map(
            stored ->
                world.queuedWrite(CacheKeys.USER + id).map(UserSql::submitted).orElse(stored));
  }

  private Optional<Profile> storedProfile(long id) {
    return world.read(UserSql.profile(id)).stream().findFirst().map(row -> Profile.from(id, row));
  }

  @Override
  public Optional<String> cookie(String browser) {
    return state().cookies().getOrDefault(browser, Optional.empty());
  }

  /** The browser's cookie, which the user has said is there. */
  public String requireCookie(String browser) {
    return cookie(browser)
        .orElseThrow(
            () ->
                new InputException(
                    tr(
                        "the browser {0} has no cookie. Log in from it first.",
                        Choices.quote(browser))));
  }

  @Override
  public String freshEntropy() {
    return seed + "/" + draws++;
  }

  @Override
  public long freshTweetId() {
    return ++tweets;
  }

  @Override
  public String resolveKey(String key) {
    return key.startsWith(BROWSER_SESSION)
        ? CacheKeys.SESSION + requireCookie(key.substring(BROWSER_SESSION.length()))
        : key;
  }

  @Override
  public void close() {
    world.close();
  }

  private long rowCount() {
    return catalogue().tables().stream().mapToLong(table -> state().rows(table).size()).sum();
  }

  private void flushDue() {
    for (var next = world.flushOne(true); next.isPresent(); next = world.flushOne(true)) {
      record(next.get());
    }
  }

  private void record(Event event) {
    journal.record(event, scheduler.waitChanges());
    scheduler.resume();
  }
}
