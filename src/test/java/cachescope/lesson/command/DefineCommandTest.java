package cachescope.lesson.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefineCommandTest {
  /** The block's fence is line 1, and "define strategy" line 2. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "read:; cache.get; if miss: cache.set; if miss: db.read | 5 | uses the row before it is"
            + " read",
        "read:; cache.set; db.read | 4 | uses the row before it is read",
        "write:; db.write; cache.delte | 5 | Did you mean \"cache.delete\"",
        "write:; if hit: db.write | 4 | no hit or miss yet",
        "read:; cache.get; if mis: db.read | 5 | Did you mean \"miss\"",
        "read:; cache.get | 4 | without having read the row",
        "read:; db.read; db.write | 5 | a read has nothing to write",
        "write:; db.read; db.write | 5 | replaced the submitted row",
        "write:; db.begin; db.write | 5 | still open",
        "write:; db.begin; db.begin | 5 | already open",
        "write:; db.commit | 4 | no transaction is open",
        "write:; db.write(key) | 4 | arguments are fixed",
        "write:; db.write; write:; cache.delete | 5 | comes twice",
        "db.write | 3 | in no list",
        "write: | 3 | 0 steps"
      })
  void aStrategyThatCannotWorkIsRefusedWithItsLine(String body, int line, String cause) {
    String script = "define strategy mine\n" + body.replace("; ", "\n") + "\nend";

    assertThatThrownBy(() -> Played.script(script, Engine.H2))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("test.md:" + line + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void aBuiltInNameIsRefused() {
    assertThatThrownBy(() -> Played.script("define strategy Write-Behind\nend", Engine.H2))
        .hasMessageStartingWith("test.md:2: Write-Behind is built in");
  }

  @Test
  void theSourceOfEachBuiltInStrategyDefinesTheSameSteps() {
    for (Strategy strategy : Strategies.BUILT_IN) {
      assertThat(Played.script(DefineCommand.source("mine", strategy), Engine.H2).strategies())
          .endsWith(new Strategy("mine", Strategy.Shape.ASIDE, strategy.read(), strategy.write()));
    }
  }

  @Test
  void stepsCopiedFromACardAreCheckedLikeABuiltInStrategy() {
    Played.assertHolds(
        """
        define strategy mine
          Read:
            row = cache.get(key)
            if miss: row = db.read(id)
            IF MISS: cache.set(key, row)
          Write:
            cache.delete(key)
            db.write(row)
        end
        use strategy mine
        given user 1 Ada
        start R: get-user 1
        start W: set-user 1 name Grace
        check ends-stale
        expect schedules 10
        expect bad 6\
        """);
  }
}
