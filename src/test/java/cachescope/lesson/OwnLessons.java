package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.Context;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Searched;
import cachescope.sim.search.Outcome;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.stream.Stream;

/** Runs scripts that have blocks of code between their lines. */
public final class OwnLessons {
  private OwnLessons() {}

  /** As a lesson file. Its lines are not those of the script. */
  public static Playback play(String script, Engine engine) {
    List<String> statements =
        Script.parse("script", 1, script).stream().map(it -> it.text()).toList();
    return Runner.play(
        LessonParser.parse("test.md", "Test", Script.markdown(statements)), engine, false);
  }

  /** Runs it command by command, so that a refusal names a line of the script. */
  public static Context run(String script, Engine engine) {
    Context context = new Context(engine);
    try {
      for (var statement : Script.parse("script", 1, script)) {
        try {
          statement.command().run(context);
        } catch (InputException e) {
          throw e.placedAt("script", statement.line());
        }
      }
      return context;
    } catch (RuntimeException e) {
      context.close();
      throw e;
    }
  }

  /** What its last check found. */
  public static Outcome outcome(String script) {
    try (Context context = run(script, Engine.H2)) {
      return context.drainNotes().stream()
          .flatMap(note -> note instanceof Searched it ? Stream.of(it.outcome()) : Stream.empty())
          .reduce((earlier, later) -> later)
          .orElseThrow();
    }
  }

  /** Asserts that the script has expectations, and that they hold on every engine. */
  public static void assertHolds(String script) {
    for (Engine engine : Engine.values()) {
      Playback playback = play(script, engine);
      assertThat(playback.checks()).isNotEmpty();
      assertThat(
              playback.checks().stream()
                  .filter(it -> it.failure().isPresent())
                  .map(it -> it.statement().text() + ": " + it.failure().orElseThrow()))
          .as("on %s", engine)
          .isEmpty();
    }
  }

  public static String python(String code) {
    return new CodeBlock(CodeBlock.Language.PYTHON, code).text() + "\n";
  }

  public static String sql(String code) {
    return new CodeBlock(CodeBlock.Language.SQL, code).text() + "\n";
  }
}
