package cachescope.ui.races;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Race;
import cachescope.lesson.command.Words;
import cachescope.system.python.Definition;
import cachescope.system.python.Invocation;
import cachescope.system.python.Program;
import cachescope.system.strategy.Strategy;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;

/** The ways in which the race on the stage can be replayed beside itself. Each is a command. */
final class ReplayMenu {
  private static final List<String> TIMES_TO_LIVE = List.of("5s", "1m", "none");

  private ReplayMenu() {}

  /** {@code replay} is given the difference, such as "ttl 5s". */
  static List<MenuItem> items(Race race, Place place, Consumer<String> replay) {
    List<MenuItem> items = new ArrayList<>();
    List<Invocation> calls = race.calls();
    if (calls.size() < race.entrants().size()) {
      List<Strategy> running =
          place.state().cards().stream()
              .flatMap(card -> card.actor().strategy().stream())
              .distinct()
              .toList();
      for (Strategy strategy : place.playback().strategies()) {
        if (!running.equals(List.of(strategy))) {
          items.add(
              Controls.item(
                  strategy.name(), () -> replay.accept(Words.line("strategy", strategy.name()))));
        }
      }
      for (String ttl : TIMES_TO_LIVE) {
        if (!ttl.equals("none") || !place.state().settings().ttl().isZero()) {
          items.add(
              Controls.item(
                  ttl.equals("none") ? tr("No time to live") : tr("A time to live of {0}", ttl),
                  () -> replay.accept("ttl " + ttl)));
        }
      }
    }
    List<Program> versions = race.versions();
    Set<List<String>> seen = new HashSet<>();
    for (int number = versions.size(); number > 0; number--) {
      Program version = versions.get(versions.size() - 1).overriddenBy(versions.get(number - 1));
      String difference = "code " + number;
      if (seen.add(code(version, calls)) && number < versions.size()) {
        items.add(Controls.item(tr("Code, version {0}", number), () -> replay.accept(difference)));
      }
    }
    return items;
  }

  /** A version counts only if these calls run other code in it. */
  private static List<String> code(Program program, List<Invocation> calls) {
    return calls.stream()
        .flatMap(
            call ->
                Stream.concat(
                    program.reachedFrom(call.function()).stream(),
                    program.sentFrom(call.function()).stream()))
        .map(Definition::source)
        .toList();
  }
}
