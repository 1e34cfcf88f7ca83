package cachescope.diagram.narration;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.LessonParser;
import cachescope.lesson.Runner;
import cachescope.sim.trace.Trace;
import cachescope.system.store.Engine;
import org.junit.jupiter.api.Test;

class NarratorTest {
  @Test
  void anExpiryThatIsReadAsAPastDateIsToldWithThatDate() {
    assertThat(lastCaption("cache set a 1 2678400"))
        .endsWith("2,678,400 is more than 30 days, so it is read as a date: 1970-02-01.");
    assertThat(lastCaption("cache set a 1 -5")).endsWith("so it is gone at once.");
  }

  @Test
  void aFailureNamesItsOwnStaleEntryAndNoOther() {
    String commands =
        """
        given user 1 Ada
        given user 2 Linus
        cache set user:1 Old
        use strategy set-then-write
        start W: set-user 2 name Ken
        step W
        fail W
        """;
    assertThat(lastCaption(commands))
        .endsWith("The cache has Ken under user:2, but the database has Linus.");
  }

  private static String lastCaption(String commands) {
    Trace trace =
        Runner.play(LessonParser.parse("a.md", "a", "```run\n" + commands + "\n```\n"), Engine.H2)
            .trace();
    int end = trace.moments().size();
    return Narrator.caption(trace.moments().get(end - 1), trace.stateAt(end)).text();
  }
}
