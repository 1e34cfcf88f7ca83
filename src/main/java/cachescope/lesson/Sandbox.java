package cachescope.lesson;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.lesson.command.Script;
import cachescope.lesson.command.Statement;
import cachescope.live.RemoteCache;
import cachescope.sim.Simulation;
import cachescope.sim.World;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.Strings;

/**
 * A lesson that grows a command at a time. Undo and a change of engine run it again from the start.
 * Not thread-safe.
 */
public final class Sandbox implements AutoCloseable {
  /** What messages call the console, in the place of a file. */
  public static final String FILE = "console";

  private static final int SEED_BYTES = 32;
  private static final String SEED = "use seed ";

  /** What one undo takes back, and how many answers real memcached had given before it. */
  private record Entry(List<Statement> statements, int answersBefore) {}

  private String title;
  private List<Statement> inherited;
  private final BitSet silent;
  private final List<Statement> seeding;
  private final List<Entry> entries = new ArrayList<>();
  private final Optional<RewindableCache> remote;
  private Engine engine;
  private Runner runner;
  private long bytes;
  private int changes;
  private boolean closed;
  private boolean reworded;

  /** Goes on from some commands, or from none. New session keys come from a random seed. */
  public Sandbox(String title, List<String> start, Engine engine) {
    this(title, start, new Backend(engine, Optional.empty()));
  }

  /** On real memcached it keeps one key prefix, and its keys stay there until it is closed. */
  public Sandbox(String title, List<String> start, Backend backend) {
    this(title, start, new BitSet(), backend);
  }

  /** {@code silent} has the indexes of the commands in {@code start} that only set a scene. */
  public Sandbox(String title, List<String> start, BitSet silent, Backend backend) {
    this(title, Script.parse(FILE, 1, String.join("\n", start)), silent, randomSeed(), backend);
  }

  private Sandbox(
      String title,
      List<Statement> inherited,
      BitSet silent,
      List<Statement> seeding,
      Backend backend) {
    this.title = title;
    this.inherited = inherited;
    this.silent = (BitSet) silent.clone();
    this.seeding = seeding;

    this.bytes = bytes(inherited) + bytes(seeding);
    this.engine = backend.engine();
    this.remote = backend.memcached().map(servers -> new RewindableCache(servers.connect()));
    try {
      this.runner = replay();
    } catch (InputException e) {
      remote.ifPresent(RemoteCache::close);
      throw e;
    }
  }

  /** Goes on from what {@link #markdown} wrote. Undo takes back the last page's commands singly. */
  public static Sandbox resume(Lesson saved, Backend backend) {
    List<Lesson.Page> pages = saved.pages();
    List<Statement> last = pages.get(pages.size() - 1).statements();
    int seeds = !last.isEmpty() && last.get(0).text().startsWith(SEED) ? 1 : 0;
    try {
      Sandbox sandbox =
          new Sandbox(
              saved.title(),
              pages.stream()
                  .limit(pages.size() - 1L)
                  .flatMap(page -> page.statements().stream())
                  .toList(),
              new BitSet(),
              last.subList(0, seeds),
              backend);
      try {
        last.stream().skip(seeds).forEach(statement -> sandbox.run(List.of(statement)));
        return sandbox;
      } catch (InputException e) {
        sandbox.close();
        throw e;
      }
    } catch (InputException e) {
      throw new InputException(saved.file() + Strings.CS.removeStart(e.getMessage(), FILE));
    }
  }

  /**
   * Runs one or more lines, which undo takes back as one. If any is refused, none has any effect.
   */
  public void run(String text) {
    run(text, new TimeLimit());
  }

  /** Only new lines are timed, so what has run once can always be undone, saved and resumed. */
  void run(String text, TimeLimit limit) {
    runner.keepTo(limit);
    try {
      run(Script.parse(FILE, 1, text));
    } finally {
      runner.keepTo(null);
    }
  }

  void run(List<Statement> statements) {
    int answersBefore = answers();
    try {
      statements.forEach(statement -> runner.run(FILE, statement));
    } catch (InputException e) {
      restart(answersBefore);
      throw e;
    }
    if (!statements.isEmpty()) {
      entries.add(new Entry(statements, answersBefore));
      bytes += bytes(statements);
      changes++;
    }
  }

  /** How many times undo can be used. */
  public int size() {
    return entries.size();
  }

  /** Grows with each command and each undo. */
  public int changes() {
    return changes;
  }

  public void undo() {
    if (!entries.isEmpty()) {
      Entry last = entries.remove(entries.size() - 1);
      bytes -= bytes(last.statements());
      changes++;
      restart(last.answersBefore());
    }
  }

  public void use(Engine other) {
    engine = other;
    restart(answers());
  }

  /**
   * Takes another title, and other words for the commands that it went on from, which must do the
   * same. It runs again when it is next looked at, in the language then in force.
   */
  public void reword(String newTitle, UnaryOperator<Statement> wording) {
    title = newTitle;
    bytes -= bytes(inherited);
    inherited = inherited.stream().map(wording).toList();
    bytes += bytes(inherited);
    reworded = true;
  }

  public Playback playback() {
    if (reworded) {
      restart(answers());
    }
    return runner.playback(lesson());
  }

  /** The text of a lesson file that gives the same trace. */
  public String markdown() {
    return markdownOf(lesson());
  }

  /** The same for a {@link #lesson} that was taken earlier, on any thread. */
  public static String markdownOf(Lesson lesson) {
    StringBuilder text =
        new StringBuilder("# ")
            .append(lesson.title().replaceAll("[\\\\`*_\\[\\]<&#]", "\\\\$0"))
            .append('\n');
    for (Lesson.Page page : lesson.pages()) {
      text.append("\n## ").append(page.title()).append("\n\n");
      text.append(Script.markdown(page.statements().stream().map(Statement::text).toList()));
    }
    return text.toString();
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      runner.close();
      remote.ifPresent(RemoteCache::close);
    }
  }

  boolean isClosed() {
    return closed;
  }

  /** The run as it stands. Undo replaces it. */
  Simulation simulation() {
    return runner.simulation();
  }

  /** What the commands take in a saved file. */
  long bytes() {
    return bytes;
  }

  static long bytes(List<Statement> statements) {
    return statements.stream()
        .mapToLong(statement -> statement.text().getBytes(UTF_8).length + 1L)
        .sum();
  }

  private int answers() {
    return remote.map(RewindableCache::position).orElse(0);
  }

  private static List<Statement> randomSeed() {
    byte[] seed = new byte[SEED_BYTES];
    new SecureRandom().nextBytes(seed);
    return Script.parse(FILE, 1, SEED + HexFormat.of().formatHex(seed));
  }

  /** The commands as they stand. */
  public Lesson lesson() {
    List<Statement> own = new ArrayList<>(seeding);
    entries.forEach(entry -> own.addAll(entry.statements()));
    List<Lesson.Page> pages = new ArrayList<>();
    if (!inherited.isEmpty()) {
      pages.add(new Lesson.Page(tr("The story so far"), story()));
    }
    pages.add(
        new Lesson.Page(
            inherited.isEmpty() ? tr("Experiment") : tr("What if"),
            List.of(new Block.Commands(own))));
    return new Lesson(FILE, title, pages);
  }

  /** What it went on from, in blocks that are silent where the lesson's were. */
  private List<Block> story() {
    List<Block> blocks = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= inherited.size(); end++) {
      if (end == inherited.size() || silent.get(end) != silent.get(start)) {
        blocks.add(new Block.Commands(inherited.subList(start, end), silent.get(start)));
        start = end;
      }
    }
    return blocks;
  }

  private void restart(int answersKept) {
    runner.close();
    remote.ifPresent(cache -> cache.rewind(answersKept));
    runner = replay();
    reworded = false;
    World world = runner.simulation().world();
    remote.ifPresent(cache -> cache.restore(world.entries(), world.now()));
  }

  private Runner replay() {
    Runner fresh = new Runner(engine, true);
    try {
      remote.ifPresent(fresh::use);
      fresh.run(lesson());
      return fresh;
    } catch (InputException e) {
      fresh.close();
      throw e;
    }
  }
}
