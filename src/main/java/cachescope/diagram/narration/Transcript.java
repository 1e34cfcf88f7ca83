package cachescope.diagram.narration;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Playback;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Trace;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A run as text, a line a step. */
public final class Transcript {
  private Transcript() {}

  public static void write(Tour tour, Consumer<String> lines) {
    Playback playback = tour.playback();
    Trace.Cursor main = playback.trace().cursor();
    IdentityHashMap<Trace, Trace.Cursor> twins = new IdentityHashMap<>();
    String format = "%" + String.valueOf(tour.steps()).length() + "d  %s";
    for (int index : tour.stepIndexes()) {
      Stop stop = tour.stops().get(index);
      StringJoiner lanes = new StringJoiner("  ||  ");
      if (stop.main().stepped()) {
        lanes.add(line(playback.trace(), main, stop.main().position()));
      }
      if (stop.twin().stepped() && tour.viewAt(stop) == View.SIDE_BY_SIDE) {
        Trace twin = playback.twinAt(stop).orElseThrow();
        lanes.add(
            tr(
                playback.comparisonAt(stop).isPresent()
                    ? msg("other side: {0}")
                    : msg("other shape: {0}"),
                line(twin, twins.computeIfAbsent(twin, Trace::cursor), stop.twin().position())));
      }
      lines.accept(String.format(Locale.ROOT, format, tour.stepsAt(index), lanes));
    }
  }

  private static String line(Trace trace, Trace.Cursor cursor, int position) {
    Moment moment = trace.moments().get(position - 1);
    String caption = Narrator.caption(trace, position, cursor.at(position)).text();
    if (!(moment.event() instanceof Event.OfCall step)) {
      return caption;
    }
    Operation operation = step.call().operation();
    String answer = step instanceof Event.Operated done ? Phrases.answer(done) : "";
    return step.actor().name()
        + "  "
        + operation.kind().word()
        + "  "
        + Phrases.message(step, UnaryOperator.identity())
        + (answer.isEmpty() ? "" : " → " + answer)
        + "  | "
        + caption;
  }
}
