package cachescope;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.Storyboard;
import cachescope.diagram.narration.Transcript;
import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Playback;
import cachescope.lesson.Runner;
import cachescope.lesson.Tour;
import cachescope.lesson.Tries;
import cachescope.lesson.command.View;
import cachescope.sim.trace.State;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs a few lines of the lesson language as a lesson of one page. */
public final class Played {
  private static final Map<Lang, Map<String, Playback>> SHIPPED = new EnumMap<>(Lang.class);

  private Played() {}

  /** A shipped lesson, by its name or number, in the language in force. Each is played once. */
  public static synchronized Playback shipped(String name) {
    return SHIPPED
        .computeIfAbsent(Lang.current(), lang -> new HashMap<>())
        .computeIfAbsent(
            name.replaceFirst("-.*", ""),
            number -> Runner.play(Course.open(Path.of(number)), Engine.H2, true));
  }

  public static Playback script(String script, Engine engine) {
    return Runner.play(
        LessonParser.parse("test.md", "Test", "```run\n" + script + "\n```"), engine);
  }

  /** In the views that the lesson chooses. */
  public static Storyboard board(Playback playback) {
    return new Storyboard(new Tour(playback, Optional.empty()));
  }

  public static Storyboard board(Playback playback, View view) {
    return new Storyboard(new Tour(playback, Optional.of(view)));
  }

  /** The state in which the script ends. */
  public static State end(String script) {
    return end(script(script, Engine.H2));
  }

  public static State end(Playback playback) {
    return playback.trace().stateAt(playback.trace().moments().size());
  }

  /** Asserts that the script has expectations, and that they hold on every engine. */
  public static void assertHolds(String script) {
    for (Engine engine : Engine.values()) {
      Playback playback = script(script, engine);
      assertThat(playback.checks()).isNotEmpty();
      assertThat(playback.failures()).as("on %s", engine).isEmpty();
    }
  }

  /** What fails in a lesson's try blocks, on the engine that it ran on. */
  public static List<String> failuresOfTries(Playback playback) {
    return Tries.play(playback, new Backend(playback.trace().engine(), Optional.empty())).stream()
        .flatMap(run -> run.failures().stream())
        .toList();
  }

  public static List<String> transcript(Playback playback) {
    List<String> lines = new ArrayList<>();
    Transcript.write(new Tour(playback, Optional.empty()), lines::add);
    return lines;
  }
}
