package cachescope.cli;

import cachescope.lesson.Authored;
import cachescope.lesson.Course;
import cachescope.lesson.Runner;
import cachescope.live.load.Knobs;
import cachescope.live.load.Lifetime;
import cachescope.live.load.LoadRun;
import cachescope.live.load.Mode;
import cachescope.live.load.OwnCode;
import cachescope.live.load.Rig;
import cachescope.live.load.Sample;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.strategy.Strategy;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs a live load with no window, and reports each second as it ends. */
@Command(
    name = "load",
    description = "Runs real threads on the real database, and prints a line a second.",
    showDefaultValues = true,
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class LoadCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--mode",
      paramLabel = "M",
      description =
          "none, aside, through or memcached (default: aside, or memcached with --memcached).")
  private @Nullable String mode;

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      description =
          "A built-in strategy, or one that the lesson defines (default: the lesson's last, or"
              + " write-then-delete).")
  private @Nullable String strategy;

  @Option(
      names = "--lesson",
      paramLabel = "LESSON",
      description = "A file or a shipped lesson's number, for its strategies, defs and tables.")
  private @Nullable Path lesson;

  @Option(
      names = "--read-with",
      paramLabel = "DEF",
      description = "The lesson's def that reads, given an id.")
  private @Nullable String readWith;

  @Option(
      names = "--write-with",
      paramLabel = "DEF",
      description =
          "Its def that writes, given an id, or an id and a text. With none, all requests read.")
  private @Nullable String writeWith;

  @Option(
      names = "--fill-with",
      paramLabel = "DEF",
      description = "Its def that makes the rows of an id, before the load starts.")
  private @Nullable String fillWith;

  @Option(
      names = "--ttl",
      paramLabel = "SECONDS",
      description = "The time to live of entries that are stored with none. 0 is for ever.")
  private double ttl;

  @Option(
      names = "--spread",
      paramLabel = "PERCENT",
      description = "Each entry lives longer or shorter than --ttl, by up to this share.")
  private double spread;

  @Option(names = "--seconds", paramLabel = "N", description = "How long to run.")
  private int seconds = 20;

  @Option(
      names = "--empty-at",
      split = ",",
      paramLabel = "SECOND",
      description = "Empties the cache after this many seconds. 0 is a cold start.")
  private @Nullable List<Integer> emptyAt;

  @Option(
      names = "--reads",
      paramLabel = "PERCENT",
      description = "The share of requests that read. The others write.")
  private double reads = Knobs.DEFAULT.readPercent();

  @Option(
      names = "--skew",
      paramLabel = "S",
      description = "Zipf's exponent. At 0 all users are equally popular.")
  private double skew = Knobs.DEFAULT.skew();

  @Option(names = "--capacity", paramLabel = "N", description = "The most entries in Caffeine.")
  private int capacity = Knobs.DEFAULT.capacity();

  @Option(
      names = "--delay",
      paramLabel = "MS",
      description = "The mean delay added to each SQL statement.")
  private double delay = Knobs.DEFAULT.delayMillis();

  @Option(names = "--users", paramLabel = "N", description = "Rows in the database.")
  private int users = Rig.DEFAULT.users();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Clients, each with one request at a time.")
  private int threads = Rig.DEFAULT.threads();

  @Option(
      names = "--connections",
      paramLabel = "N",
      description = "The most SQL statements at a time.")
  private int connections = Rig.DEFAULT.connections();

  @Option(names = "--pause", paramLabel = "MS", description = "A client's rest after each reply.")
  private double pause = Rig.DEFAULT.pauseMillis();

  @Option(names = "--json", description = "Prints JSON instead of a table.")
  private boolean json;

  @Mixin private EngineOption database;
  @Mixin private MemcachedOption memcached;

  private interface Report {
    /** {@code emptied} tells whether the cache was emptied as this second began. */
    void add(int second, Sample sample, boolean emptied) throws IOException;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Set<Integer> empties = Set.copyOf(Objects.requireNonNullElse(emptyAt, List.of()));
    check(chosenMode(), empties);
    Authored authored =
        lesson == null
            ? Authored.NOTHING
            : Authored.atEnd(Runner.play(Course.open(lesson), database.engine()));
    Optional<OwnCode> own =
        Optional.ofNullable(readWith)
            .map(
                read ->
                    authored.code(
                        read, Optional.ofNullable(writeWith), Optional.ofNullable(fillWith)));
    boolean onlyReads = own.isPresent() && writeWith == null && !given("--reads");
    Knobs knobs =
        new Knobs(
            chosenMode(),
            onlyReads ? 100 : reads,
            skew,
            capacity,
            delay,
            own.isPresent() ? Knobs.DEFAULT.strategy() : chosenStrategy(authored),
            new Lifetime(ttl, spread));
    Rig rig =
        new Rig(database.engine(), memcached.servers(), users, threads, connections, pause, own);
    PrintWriter out = spec.commandLine().getOut();
    try (LoadRun run = LoadRun.start(rig, knobs)) {
      if (json) {
        printJson(run, rig, knobs, empties, out);
      } else {
        LoadReport.header(rig, knobs, out);
        follow(
            run,
            empties,
            out,
            (second, sample, emptied) -> LoadReport.line(second, sample, emptied, out));
      }
    }
    return Main.DONE;
  }

  private Mode chosenMode() {
    Mode usual = given("--memcached") ? Mode.MEMCACHED : Knobs.DEFAULT.mode();
    return mode == null ? usual : Choices.pick("mode", mode, Mode.values());
  }

  private Strategy chosenStrategy(Authored authored) {
    if (strategy != null) {
      return Choices.pick("strategy", strategy, authored.strategies(), Strategy::name);
    }
    if (!authored.program().definitions().isEmpty()) {
      throw new InputException(
          "the lesson has defs of its own. Name the one that reads with --read-with, or a strategy"
              + " with --strategy.");
    }
    return authored.strategy();
  }

  /** A flag that would do nothing is refused, so that nobody trusts a comparison that it is in. */
  private void check(Mode chosen, Set<Integer> empties) {
    if (seconds < 1) {
      throw new InputException("a run of " + seconds + " seconds measures nothing. Use 1 or more.");
    }
    for (int second : empties) {
      if (second < 0 || second >= seconds) {
        throw new InputException(
            "--empty-at "
                + second
                + " is outside the run. Use 0 to "
                + (seconds - 1)
                + ", or raise --seconds.");
      }
    }
    refuseIf(chosen == Mode.NONE, "--empty-at", chosen);
    refuseIf(!chosen.sized(), "--capacity", chosen);
    refuseIf(chosen != Mode.MEMCACHED, "--memcached", chosen);
    refuseIf(chosen == Mode.NONE, "--ttl", chosen);
    refuseIf(!chosen.programmable(), "--strategy", chosen);
    refuseIf(!chosen.programmable(), "--lesson", chosen);
    require("--spread", ttl > 0, "--ttl");
    require("--read-with", lesson != null, "--lesson");
    require("--write-with", readWith != null, "--read-with");
    require("--fill-with", readWith != null, "--read-with");
    if (readWith != null && strategy != null) {
      throw new InputException(
          "--read-with runs in the place of a strategy. Leave out --strategy.");
    }
  }

  private void require(String flag, boolean met, String other) {
    if (given(flag) && !met) {
      throw new InputException(
          flag + " has no effect without " + other + ". Add that, or leave it out.");
    }
  }

  private void refuseIf(boolean useless, String flag, Mode chosen) {
    if (useless && given(flag)) {
      throw new InputException(
          flag
              + " has no effect in the mode "
              + chosen.word()
              + ". Leave it out, or choose another --mode.");
    }
  }

  private boolean given(String flag) {
    return spec.commandLine().getParseResult().hasMatchedOption(flag);
  }

  /** Ends early if nobody reads the output any more, as after {@code | head}. */
  private void follow(LoadRun run, Set<Integer> empties, PrintWriter out, Report report)
      throws IOException, InterruptedException {
    // Ctrl+C must not leave keys on a server.
    Thread tidy = new Thread(run::close);
    Runtime.getRuntime().addShutdownHook(tidy);
    for (int second = 0; second < seconds && !out.checkError(); second++) {
      boolean emptied = empties.contains(second);
      if (emptied) {
        run.emptyCache();
      }
      TimeUnit.MICROSECONDS.sleep(Math.round((second + 1 - run.seconds()) * 1e6));
      if (tidy.getState() != Thread.State.NEW) {
        return;
      }
      report.add(second + 1, run.sample(), emptied);
    }
    Runtime.getRuntime().removeShutdownHook(tidy);
  }

  private void printJson(LoadRun run, Rig rig, Knobs knobs, Set<Integer> empties, PrintWriter out)
      throws IOException, InterruptedException {
    // Closing the generator closes the brackets, so a run that fails still prints valid JSON.
    try (JsonGenerator writer = Json.to(out)) {
      writer.writeStartObject();
      LoadReport.settings(rig, knobs, writer);
      writer.writeArrayFieldStart("seconds");
      follow(
          run,
          empties,
          out,
          (second, sample, emptied) -> LoadReport.json(second, sample, emptied, knobs, writer));
    }
    out.println();
    out.flush();
  }
}
