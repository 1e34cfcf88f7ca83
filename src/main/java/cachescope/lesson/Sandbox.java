package cachescope.lesson;

import cachescope.lesson.command.Script;
import cachescope.lesson.command.Statement;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * A lesson that grows a command at a time. Undo and a change of engine run it again from the start.
 * Not thread-safe.
 */
public final class Sandbox implements AutoCloseable {
  /** What messages call the console, in the place of a file. */
  public static final String FILE = "console";

  private static final int SEED_BYTES = 32;

  private final String title;
  private final List<Statement> inherited;
  private final List<Statement> seeding;
  private final List<List<Statement>> entries = new ArrayList<>();
  private Engine engine;
  private Runner runner;

  /** Goes on from some commands, or from none. New session keys come from a random seed. */
  public Sandbox(String title, List<String> start, Engine engine) {
    byte[] seed = new byte[SEED_BYTES];
    new SecureRandom().nextBytes(seed);
    this.title = title;
    this.inherited = Script.parse(FILE, 1, String.join("\n", start));
    this.seeding = Script.parse(FILE, 1, "use seed " + HexFormat.of().formatHex(seed));
    this.engine = engine;
    this.runner = replay();
  }

  /**
   * Runs one or more lines, which undo takes back as one. If any is refused, none has any effect.
   */
  public void run(String text) {
    List<Statement> statements = Script.parse(FILE, 1, text);
    try {
      statements.forEach(statement -> runner.run(FILE, statement));
    } catch (InputException e) {
      restart();
      throw e;
    }
    if (!statements.isEmpty()) {
      entries.add(statements);
    }
  }

  /** How many times undo can be used. */
  public int size() {
    return entries.size();
  }

  public void undo() {
    if (!entries.isEmpty()) {
      entries.remove(entries.size() - 1);
      restart();
    }
  }

  public void use(Engine other) {
    engine = other;
    restart();
  }

  public Playback playback() {
    return runner.playback(lesson());
  }

  /** The text of a lesson file that gives the same trace. */
  public String markdown() {
    StringBuilder text =
        new StringBuilder("# ")
            .append(title.replaceAll("[\\\\`*_\\[\\]<&#]", "\\\\$0"))
            .append('\n');
    for (Lesson.Page page : lesson().pages()) {
      text.append("\n## ").append(page.title()).append("\n\n```run\n");
      page.statements().forEach(statement -> text.append(statement.text()).append('\n'));
      text.append("```\n");
    }
    return text.toString();
  }

  @Override
  public void close() {
    runner.close();
  }

  private Lesson lesson() {
    List<Statement> own = new ArrayList<>(seeding);
    entries.forEach(own::addAll);
    List<Lesson.Page> pages = new ArrayList<>();
    if (!inherited.isEmpty()) {
      pages.add(new Lesson.Page("The story so far", List.of(new Block.Commands(inherited))));
    }
    pages.add(
        new Lesson.Page(
            inherited.isEmpty() ? "Experiment" : "What if", List.of(new Block.Commands(own))));
    return new Lesson(FILE, title, pages);
  }

  private void restart() {
    runner.close();
    runner = replay();
  }

  private Runner replay() {
    Runner fresh = new Runner(engine, true);
    fresh.run(lesson());
    return fresh;
  }
}
