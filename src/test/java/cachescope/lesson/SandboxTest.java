package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.sim.trace.Trace;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SandboxTest {
  @Test
  void linesThatAreRefusedPartWayHaveNoEffect() {
    try (Sandbox sandbox = new Sandbox("Mine", List.of("given user 1 Ada"), Engine.H2)) {
      assertThatThrownBy(() -> sandbox.run("set-user 1 name Grace\nstep R"))
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith("console:2: ");
      sandbox.run("get-user 1\nexpect reply Ada");

      assertThat(sandbox.playback().failures()).isEmpty();
      assertThat(sandbox.size()).isOne();
    }
  }

  @Test
  void undoStopsAtWhatWasInherited() {
    try (Sandbox sandbox = new Sandbox("Mine", List.of("cache set a 1"), Engine.H2)) {
      sandbox.run("cache set b 2");
      sandbox.undo();
      sandbox.undo();

      assertThat(Played.end(sandbox.playback()).cache().keys()).containsExactly("a");
    }
  }

  @Test
  void anotherEngineKeepsTheWorkAndItsSessionKeys() {
    try (Sandbox sandbox = new Sandbox("Mine", List.of(), Engine.H2)) {
      sandbox.run("register ada s3cret\nlogin ada s3cret");
      Trace before = sandbox.playback().trace();
      sandbox.use(Engine.HSQLDB);

      assertThat(sandbox.playback().trace().engine()).isEqualTo(Engine.HSQLDB);
      assertThat(sandbox.playback().trace().moments()).isEqualTo(before.moments());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"O'Brien <b>", "*What* if [x](y) &amp; `z` #", "张伟"})
  void aSavedLessonKeepsItsTitle(String title) {
    try (Sandbox sandbox = new Sandbox(title, List.of(), Engine.H2)) {
      assertThat(LessonParser.parse("saved.md", "Untitled", sandbox.markdown()).title())
          .isEqualTo(title);
    }
  }
}
