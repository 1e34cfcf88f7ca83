package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.diagram.narration.Narrator;
import cachescope.lesson.command.Context;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Statement;
import cachescope.sim.World;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Trace;
import cachescope.system.model.InputException;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.store.Engine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

/** What must hold of any run, whatever its strategy, schedule and faults. */
@PropertyDefaults(tries = 12, edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
@Tag("long")
class RandomRunsTest {
  @Provide
  Arbitrary<List<String>> shortScripts() {
    return RandomScripts.of(30);
  }

  /** Long enough to pass a checkpoint. */
  @Provide
  Arbitrary<List<String>> longScripts() {
    return RandomScripts.of(400);
  }

  @Property(seed = "1")
  void theFoldedStateEqualsTheRealRowsAndCache(
      @ForAll("longScripts") List<String> script, @ForAll Engine engine) {
    try (Context context = new Context(engine)) {
      World world = context.simulation().world();
      script.forEach(text -> attempt(context, text));
      State state = context.simulation().trace().stateAt(context.simulation().position());

      for (SqlTable table : SqlTable.BUILT_IN) {
        assertThat(state.rows(table).values())
            .containsExactlyInAnyOrderElementsOf(
                world.read(Sql.of(table, "SELECT * FROM " + table.sqlName())));
      }
      assertThat(Snapshot.cache(state.cache())).isEqualTo(Snapshot.cache(world.entries()));
      assertThat(state.now()).isEqualTo(world.now());
    }
  }

  @Property(seed = "2")
  void anEntryIsMarkedExactlyWhileTheDatabaseContradictsIt(
      @ForAll("longScripts") List<String> script) {
    try (Context context = new Context(Engine.H2)) {
      World world = context.simulation().world();
      State state = context.simulation().state();
      for (String text : script) {
        attempt(context, text);
        assertThat(state.divergences().keySet())
            .as("after %s", text)
            .containsExactlyInAnyOrderElementsOf(
                world.entries().keys().stream()
                    .filter(key -> world.contradiction(key, state.settings()).isPresent())
                    .toList());
      }
    }
  }

  @Property(seed = "3", tries = 5)
  void seekingFromACheckpointEqualsFoldingFromTheStart(@ForAll("longScripts") List<String> script) {
    Trace trace = trace(script, Engine.H2);
    Trace.Cursor fold = trace.cursor();

    assertThat(trace.moments()).hasSizeGreaterThan(300);
    for (int position = 0; position <= trace.moments().size(); position++) {
      assertThat(Snapshot.of(trace.stateAt(position))).isEqualTo(Snapshot.of(fold.at(position)));
    }
  }

  @Property(seed = "4")
  void everyMomentHasACaptionAndItIsTheSameOnBothEngines(
      @ForAll("longScripts") List<String> script) {
    assertThat(captions(trace(script, Engine.H2)))
        .allMatch(caption -> caption.endsWith("."))
        .isEqualTo(captions(trace(script, Engine.HSQLDB)));
  }

  @Property(seed = "5")
  void takingOverAtAStopReproducesItsState(@ForAll("shortScripts") List<String> script) {
    try (Sandbox sandbox = sandbox(script)) {
      Playback playback = sandbox.playback();
      for (Stop stop : playback.stops()) {
        String prefix = String.join("\n", Prefix.upTo(playback, stop));

        assertThat(Snapshot.of(Played.end(prefix)).parts())
            .as(
                "%s%nof%n%s",
                prefix,
                playback.statements().stream()
                    .skip(stop.statement())
                    .limit(1)
                    .map(Statement::text)
                    .toList())
            .containsAllEntriesOf(
                Snapshot.of(playback.trace().stateAt(stop.main().position())).parts());
      }
    }
  }

  @Property(seed = "6", tries = 5)
  void undoRetracesEveryEntryAndARefusalLeavesNoMark(@ForAll("shortScripts") List<String> script) {
    try (Sandbox sandbox = new Sandbox("Undo", List.of(), Engine.H2)) {
      Deque<List<Moment>> history = new ArrayDeque<>();
      for (String text : script) {
        List<Moment> before = sandbox.playback().trace().moments();
        try {
          sandbox.run(text);
          history.push(before);
        } catch (InputException refused) {
          assertThat(sandbox.playback().trace().moments()).isEqualTo(before);
        }
      }
      assertThat(sandbox.size()).isEqualTo(history.size());
      for (List<Moment> before : history) {
        sandbox.undo();
        assertThat(sandbox.playback().trace().moments()).isEqualTo(before);
      }
    }
  }

  @Property(seed = "7")
  void aSavedSandboxPlaysTheSameTrace(
      @ForAll("shortScripts") List<String> script, @ForAll Engine engine) {
    try (Sandbox sandbox = sandbox(script)) {
      Lesson saved = LessonParser.parse("saved.md", "Untitled", sandbox.markdown());

      assertThat(Runner.play(saved, engine).trace().moments())
          .isEqualTo(sandbox.playback().trace().moments());
    }
  }

  private static Sandbox sandbox(List<String> script) {
    Sandbox sandbox = new Sandbox("Random", List.of(), Engine.H2);
    for (String text : script) {
      try {
        sandbox.run(text);
      } catch (InputException refused) {
        assertThat(refused).hasMessageStartingWith("console:1: ");
      }
    }
    return sandbox;
  }

  private static Trace trace(List<String> script, Engine engine) {
    try (Context context = new Context(engine)) {
      script.forEach(text -> attempt(context, text));
      return context.simulation().trace();
    }
  }

  private static void attempt(Context context, String text) {
    try {
      Script.parse("random", 1, text).forEach(statement -> statement.command().run(context));
    } catch (InputException refused) {
      // The part of it that ran is in the trace, which must be true all the same.
    }
  }

  private static List<String> captions(Trace trace) {
    Trace.Cursor cursor = trace.cursor();
    return IntStream.range(0, trace.moments().size())
        .mapToObj(
            index -> Narrator.caption(trace.moments().get(index), cursor.at(index + 1)).text())
        .toList();
  }
}
