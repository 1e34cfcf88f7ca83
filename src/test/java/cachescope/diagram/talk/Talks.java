package cachescope.diagram.talk;

import cachescope.diagram.Storyboard;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Runner;
import cachescope.lesson.Tour;
import cachescope.system.store.Engine;
import java.util.Optional;

/** A lesson with one of everything that a talk shows. */
public final class Talks {
  public static final String LESSON =
      """
      # A lost set

      ## The set fails

      The set will **fail**, as in [the report](https://example.org/7209).

      ```run
      given user 1 Ada
      cache set user:1 Ada
      use strategy write-then-set
      ```

      ## Who notices?

      The writer cannot reach the cache.

      ```run
      predict reply "What will the next reader see?"
        option Ada
        option Grace because "A hit never asks the database."
        because "The old entry is still there."
      start A: set-user 1 name Grace
      step A
      fail A
      get-user 1
      reveal
      ```

      So the old name stays.

      ```try Restart the cache
      predict hit "Will the next read hit?"
      restart cache
      get-user 1
      ```

      > A restart forgets the old name.

      ## Recap

      - A failed set leaves the old value.
      """;

  private Talks() {}

  public static Storyboard board(String text) {
    return new Storyboard(
        new Tour(
            Runner.play(LessonParser.parse("talk.md", "talk", text), Engine.H2, false),
            Optional.empty()));
  }
}
