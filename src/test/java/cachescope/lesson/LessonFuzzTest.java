package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import cachescope.Fuzz;
import cachescope.Played;
import cachescope.diagram.Storyboard;
import cachescope.export.Typefaces;
import cachescope.lesson.command.Context;
import cachescope.lesson.command.Language;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.View;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Whatever a lesson holds, it is refused at a line, or it runs and can be told and drawn. */
@Timeout(value = 20, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("long")
class LessonFuzzTest {
  private static final Typefaces TYPEFACES = new Typefaces();
  private static final int STOPS_DRAWN = 8;
  private static final int LINES = 40;
  private static final List<String> MARKS =
      List.of(
          "\n",
          "\r",
          "\n\n",
          "\n```\n",
          "\n```run\n",
          "\n~~~run\n",
          "\n#\n",
          "\n##\n",
          "\n===\n",
          "\n---\n",
          "\n- ",
          "\n> ",
          "\n999999999. ",
          "\n\t",
          "\n|a|\n|-|\n",
          "\n|\n",
          "\n<!--",
          "\n<div>\n",
          "\n[a]: b\n",
          "![",
          "![](",
          "![a](%)",
          "![a](%00)",
          "![]()",
          "](",
          "**",
          "`",
          "&#0;",
          "&#xD800;",
          "\u0085",
          "\u2028",
          "\u3000",
          "\f");

  @Test
  void shippedLessonsWithSlipsInThem() {
    List<String> lessons =
        Course.entries().stream().map(entry -> LessonFiles.text(entry.path())).toList();
    List<String> junk = Stream.concat(AnyLines.JUNK.stream(), MARKS.stream()).toList();
    Fuzz.run(
        40, random -> Fuzz.mutated(random, Fuzz.any(random, lessons), junk), LessonFuzzTest::use);
  }

  @Test
  void markdownOfMarksAlone() {
    Fuzz.run(
        2000,
        random ->
            Stream.generate(() -> Fuzz.any(random, random.nextInt(3) == 0 ? AnyLines.JUNK : MARKS))
                .limit(1 + random.nextInt(12))
                .collect(Collectors.joining()),
        text -> refusedOrUsed(() -> parse(text)));
  }

  @Test
  void everyCommandWithOddArguments() {
    Iterator<Spec> inTurn =
        Stream.iterate(0, i -> (i + 1) % Language.SPECS.size()).map(Language.SPECS::get).iterator();
    Fuzz.run(
        Language.SPECS.size() / 8 + 1,
        random -> script(random, Stream.generate(inTurn::next).limit(8).toList()),
        LessonFuzzTest::use);
  }

  /**
   * Lines of the given commands, of others like them, and of any. Those that are refused are left
   * out, so that a run gets far. One that throws anything else ends the script, to throw again.
   */
  private static String script(Random random, List<Spec> featured) {
    AnyLines maker = new AnyLines(random);
    Spec.Group topic = Fuzz.any(random, Language.SPECS).group();
    List<Spec> related =
        Language.SPECS.stream()
            .filter(
                spec ->
                    spec.group() == topic
                        || spec.group() == featured.get(0).group()
                        || spec.group() == Spec.Group.SCHEDULE)
            .toList();
    List<String> lines =
        new ArrayList<>(List.of("given users 2", "register ada pw", "login ada pw"));
    try (Context context = new Context(Engine.H2)) {
      lines.forEach(line -> run(line, context));
      for (int i = 0; i < 2 * LINES; i++) {
        Spec spec =
            i % 10 == 9
                ? featured.get(i / 10)
                : Fuzz.any(random, random.nextBoolean() ? related : Language.SPECS);
        String line = maker.line(spec);
        // A check of many requests takes seconds to reach its limit.
        if (line.startsWith("check") && context.simulation().requests().running().size() > 3) {
          continue;
        }
        int position = context.simulation().position();
        Throwable thrown = catchThrowable(() -> run(line, context));
        if (!(thrown instanceof InputException)) {
          lines.add(line);
        }
        if (thrown != null
            && (!(thrown instanceof InputException)
                || context.simulation().position() > position)) {
          break;
        }
      }
    }
    return "```run\n" + String.join("\n", lines) + "\n```\n";
  }

  private static void run(String line, Context context) {
    Script.parse("fuzz.md", 1, line).forEach(statement -> statement.command().run(context));
  }

  private static Lesson parse(String text) {
    return LessonFiles.parse("fuzz.md", new Lesson.Source(Path.of("fuzz.md"), text));
  }

  private static void use(String text) {
    Random random = new Random(text.hashCode());
    Engine engine = Fuzz.any(random, List.of(Engine.values()));
    refusedOrUsed(() -> Runner.play(parse(text), engine, true)).ifPresent(it -> show(it, random));
  }

  private static <T> Optional<T> refusedOrUsed(Supplier<T> attempt) {
    try {
      return Optional.of(attempt.get());
    } catch (InputException e) {
      assertThat(e).hasMessageMatching("(?s)fuzz\\.md:[1-9][0-9]*: .+");
      return Optional.empty();
    }
  }

  private static void show(Playback playback, Random random) {
    assertThat(playback.failures()).allMatch(failure -> failure.startsWith("fuzz.md:"));
    Played.transcript(playback);
    Storyboard own = Played.board(playback);
    for (int i = 0; i < STOPS_DRAWN; i++) {
      own.slide(random.nextInt(own.tour().stops().size()), TYPEFACES);
    }
    for (View view : View.values()) {
      Storyboard board = Played.board(playback, view);
      for (int i = 0; i < STOPS_DRAWN / 4; i++) {
        board.stage(
            random.nextInt(board.tour().stops().size()),
            Storyboard.LEAST_WIDTH,
            Storyboard.LEAST_HEIGHT,
            TYPEFACES);
      }
    }
  }
}
