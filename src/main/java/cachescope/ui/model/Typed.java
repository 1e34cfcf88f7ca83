package cachescope.ui.model;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Backend;
import cachescope.lesson.Rematch;
import cachescope.lesson.Sandbox;
import cachescope.lesson.Spellings;
import cachescope.lesson.command.RaceLines;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.View;
import cachescope.system.model.InputException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Runs what a user typed. A view that they chose becomes a command too, so that it is saved. */
final class Typed {
  private static final Pattern CONSOLE_PLACE = Pattern.compile("^" + Sandbox.FILE + ":(\\d+): ");

  private Typed() {}

  static Showing run(String text, Showing now, Experiments experiments, Backend on) {
    String show =
        now.view()
            .filter(view -> view != now.head().stop().view())
            .map(view -> "show " + view.word())
            .orElse("");
    try {
      String lines = show + "\n" + respelled(text, now);
      return ofTheRace(lines, now, experiments, on)
          .orElseGet(() -> experiments.run(now, lines, on));
    } catch (InputException e) {
      throw new InputException(placedIn(text, e.getMessage()));
    }
  }

  /** A lone command about the race on the stage takes that race back to its start. */
  private static Optional<Showing> ofTheRace(
      String lines, Showing now, Experiments experiments, Backend on) {
    List<Statement> typed =
        Script.parse(Sandbox.FILE, 1, lines).stream().filter(it -> it.line() > 1).toList();
    if (typed.size() != 1 || typed.get(0).spec().group() != Spec.Group.SEARCH) {
      return Optional.empty();
    }
    Place place = now.place();
    Optional<Rematch> rematch = Rematch.of(place.playback(), place.stop(), typed.get(0));
    if (rematch.isPresent()) {
      return rematch.map(it -> experiments.play(now, it.setup(), it.moves(), on));
    }
    return place
        .tour()
        .checkAt(place.stop())
        .filter(check -> place.view() == View.SCHEDULES)
        .flatMap(
            check ->
                RaceLines.playedBy(typed.get(0), check.outcome())
                    .map(
                        schedule ->
                            experiments.play(
                                now, check.race().setup(), check.moves(schedule), on)));
  }

  /** In the spellings that the run already has. */
  private static String respelled(String text, Showing now) {
    if (StringUtils.isAsciiPrintable(text)) {
      return text;
    }
    Spellings spellings = new Spellings();
    now.place().playback().statements().forEach(statement -> spellings.accept(statement.text()));
    return spellings.respell(text);
  }

  /** A message about one line needs no place. The line before the text held the view. */
  private static String placedIn(String text, String message) {
    return CONSOLE_PLACE
        .matcher(message)
        .replaceFirst(
            place ->
                text.strip().contains("\n")
                    ? tr("Line {0}: ", Integer.parseInt(place.group(1)) - 1)
                    : "");
  }
}
