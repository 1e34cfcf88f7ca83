package cachescope.diagram.machines;

import cachescope.diagram.narration.Phrases;
import cachescope.diagram.narration.Shown;
import cachescope.lesson.command.Words;
import cachescope.sim.cluster.ClusterState;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Machine;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Something that can take the next step: a request, a replica's log, or a migration.
 *
 * @param number the digit that picks it, counting the cards first
 * @param command what makes the step
 * @param card the request's, if it is one
 */
public record NextMove(int number, String command, String words, Optional<Card> card) {
  public static List<NextMove> all(State state) {
    List<NextMove> moves = new ArrayList<>();
    int number = 0;
    for (Card card : state.cards()) {
      number++;
      if (card.running()) {
        String name = card.actor().name();
        Call next = card.next().orElseThrow();
        String place =
            next.address().isRouted() || next.address().local()
                ? ""
                : " → " + next.address().machine();
        moves.add(
            new NextMove(
                number,
                Words.line("step", name),
                Shown.name(name) + " " + Phrases.pill(next.operation()) + place,
                Optional.of(card)));
      }
    }
    Directory directory = state.cluster().map(ClusterState::directory).orElse(null);
    if (directory != null) {
      for (Machine replica : directory.behind()) {
        String line = Words.line("deliver", replica.name());
        moves.add(new NextMove(++number, line, line, Optional.empty()));
      }
      if (directory.canMove()) {
        moves.add(new NextMove(number + 1, "move", "move", Optional.empty()));
      }
    }
    return moves;
  }

  /** Whether a request has been sent, and has yet to take a step. */
  static boolean isInFlight(Card card) {
    return card.actor().sender().isPresent() && card.running() && card.sites().isEmpty();
  }
}
