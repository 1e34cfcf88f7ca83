package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.lesson.command.Context;
import cachescope.lesson.command.ExerciseSet;
import cachescope.lesson.command.Script;
import cachescope.sim.replay.Progress;
import cachescope.sim.search.Limits;
import cachescope.sim.search.Move;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Question;
import cachescope.sim.search.Schedule;
import cachescope.sim.search.Search;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** A race of three that is under way, with few enough schedules left to list by hand. */
final class RaceExercise {
  private static final List<String> STRATEGIES =
      List.of(
          "write-then-set",
          "set-then-write",
          "delete-then-write",
          "write-then-delete",
          "delete-write-delete");
  private static final List<List<String>> LINEUPS =
      List.of(List.of("R", "W1", "W2"), List.of("R1", "R2", "W"));
  private static final List<String> NAMES =
      List.of("Ada", "Grace", "Linus", "Ken", "Barbara", "Alan", "Joan", "Dennis", "Frances");
  private static final int FIRST_MOVES = 3;
  private static final int FEWEST_SCHEDULES = 5;
  private static final int MOST_SCHEDULES = 15;

  private RaceExercise() {}

  static Exercise make(Dice dice) {
    while (true) {
      String strategy = dice.one(STRATEGIES);
      List<String> requests = dice.one(LINEUPS);
      List<String> setup = setup(strategy, requests, dice);
      List<String> made = new ArrayList<>();
      try (Context context = new Context(Engine.H2)) {
        run(setup, context);
        // Moves are made for the student until what is left is small enough.
        IntStream.range(0, FIRST_MOVES).forEach(number -> made.add(move(dice, context)));
        Outcome outcome = check(context);
        while (outcome.bad().signum() > 0 && outcome.schedules().intValue() > MOST_SCHEDULES) {
          made.add(move(dice, context));
          outcome = check(context);
        }
        if (outcome.schedules().intValue() >= FEWEST_SCHEDULES
            && outcome.bad().signum() > 0
            && 3 * outcome.bad().intValue() <= 2 * outcome.schedules().intValue()) {
          made.forEach(request -> setup.add("step " + request));
          return write(strategy, setup, made, running(context), outcome);
        }
      }
    }
  }

  private static List<String> setup(String strategy, List<String> requests, Dice dice) {
    Iterator<String> names = dice.some(3, NAMES).iterator();
    int id = dice.between(1, 9);
    String name = names.next();
    List<String> lines =
        new ArrayList<>(
            List.of("use capacity 4", "use strategy " + strategy, "given user " + id + " " + name));
    if (dice.between(0, 1) == 1) {
      lines.add("cache set user:" + id + " " + name);
    }
    for (String request : requests) {
      String command =
          request.startsWith("R") ? "get-user " + id : "set-user " + id + " name " + names.next();
      lines.add("start " + request + ": " + command);
    }
    return lines;
  }

  private static Exercise write(
      String strategy,
      List<String> setup,
      List<String> made,
      List<String> running,
      Outcome outcome) {
    List<String> stale =
        outcome.all().stream().filter(Schedule::bad).map(RaceExercise::moves).toList();
    String example = moves(outcome.shortest().orElseThrow());
    boolean warm = setup.stream().anyMatch(line -> line.startsWith("cache set"));
    return new Manuscript(ExerciseSet.Topic.RACES)
        .say(
            warm
                ? tr(
                    "These requests race under {0}. The cache began with the user's entry.",
                    strategy)
                : tr("These requests race under {0}. The cache began empty.", strategy))
        .show(
            setup.stream()
                .filter(line -> line.startsWith("start "))
                .map(line -> line.substring("start ".length()))
                .collect(joining("\n")))
        .say(
            tr(
                "A move runs one request's next operation, and nothing fails. These moves have been"
                    + " made: {0}.",
                String.join(" ", made)))
        .run(setup.toArray(String[]::new))
        .run(
            Manuscript.predict(
                "bad",
                tr(
                    "From here, {0} schedules finish every request. How many leave the cache"
                        + " stale?",
                    outcome.schedules())))
        .page(tr("The stale schedules"))
        .say(
            tr(
                "The cache ends stale if the last thing done to its entry is a set, of a name that"
                    + " is not the last one written to the database. These schedules do that:"))
        .show(String.join("\n", stale))
        .run("check ends-stale")
        .page(tr("One of them"))
        .say(
            tr(
                "Here is {0}. Follow the name that the last set stores, and see when it stops being"
                    + " true.",
                example))
        .run("play shortest", "expect broken ends-stale")
        .finish(
            new Part.Moves(
                tr("Give the moves of one that does, from here to the end."),
                setup,
                running,
                stale));
  }

  private static String move(Dice dice, Context context) {
    String request = dice.one(running(context));
    run(List.of("step " + request), context);
    return request;
  }

  private static String moves(Schedule schedule) {
    return schedule.moves().stream().map(Move::target).collect(joining(" "));
  }

  private static List<String> running(Context context) {
    return context.simulation().requests().running().keySet().stream().sorted().toList();
  }

  private static Outcome check(Context context) {
    return Search.run(context.simulation(), Question.ENDS_STALE, Limits.usual(), Progress.IGNORED);
  }

  private static void run(List<String> lines, Context context) {
    Script.parse(Exercise.FILE, 1, String.join("\n", lines))
        .forEach(it -> it.command().run(context));
  }
}
