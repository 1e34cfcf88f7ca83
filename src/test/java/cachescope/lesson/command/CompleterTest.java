package cachescope.lesson.command;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.system.strategy.Strategies;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompleterTest {
  private final Completer completer =
      new Completer(
          Played.end(
              """
              given user 7 Ada
              register "van Rossum" s3cret
              cache set Colour red
              start Done: get-user 9
              start R: get-user 7
              finish Done
              """),
          Strategies.BUILT_IN);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          unf | unfollow;unfriend
          USE STR | USE strategy
          use strategy cache | use strategy cache-through
          'use sessions ' | use sessions database;use sessions cache;use sessions both
          'get-user ' | get-user 7;get-user 8
          login v | login "van Rossum"
          cache get co | cache get Colour
          'fail ' | fail R
          run R until db.re | run R until db.read
          start W: set-user 7 n | start W: set-user 7 name
          crowd 3 W: get | crowd 3 W: get-user
          """)
  void aLineGoesOnWithTheLanguagesWordsAndWhatTheRunHolds(String typed, String lines) {
    assertThat(completer.complete(typed))
        .extracting(Completer.Suggestion::line)
        .containsExactly(lines.split(";"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"nonsense ", "get-user 7 ", "login \"van", "start W: wai"})
  void aLineThatCannotGoOnHasNoSuggestions(String typed) {
    assertThat(completer.complete(typed)).isEmpty();
  }

  @Test
  void theHintIsTheCommandsUsage() {
    assertThat(completer.complete("regi"))
        .containsExactly(new Completer.Suggestion("register", "register USERNAME PASSWORD"));
  }
}
