package cachescope.lesson;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.lesson.command.Check;
import cachescope.lesson.command.FixCommand;
import cachescope.lesson.command.FixSet;
import cachescope.lesson.command.Standing;
import cachescope.lesson.command.Statement;
import cachescope.sim.replay.Progress;
import cachescope.sim.search.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** The code that a lesson sets to fix, read from its run. */
public final class Fixes {
  /** {@code start} is the index of the statement before which its scenes start. */
  private record Placed(Finding finding, Fix fix, int start) {}

  private final Playback playback;
  private final Programs programs;
  private final boolean homework;
  private final List<Placed> all = new ArrayList<>();
  private final NavigableMap<Integer, Overlap> races = new TreeMap<>();
  private final Map<Integer, Optional<Fix>> ofRaces = new HashMap<>();

  /** It only reads the playback, so it is quick. */
  public Fixes(Playback playback) {
    this.playback = playback;
    programs = new Programs(playback);
    homework =
        !programs.isEmpty()
            && playback.lesson().pages().stream().anyMatch(Lesson.Page::setsExercises);
    if (!programs.isEmpty()) {
      Overlap.all(playback).forEach(overlap -> races.put(overlap.from(), overlap));
    }
    Map<String, Integer> seen = new HashMap<>();
    for (Finding finding : playback.findings()) {
      if (finding.note() instanceof FixSet set) {
        place(finding, set, seen);
      }
    }
  }

  private void place(Finding finding, FixSet set, Map<String, Integer> seen) {
    int index = playback.indexOf(finding);
    PageScenes given =
        PageScenes.of(playback, programs, set)
            .orElseGet(
                () ->
                    new PageScenes(
                        index,
                        Prefix.forRace(playback, index),
                        set.command().scenes(),
                        set.program(),
                        set.names()));
    if (given.scenes().isEmpty()) {
      return;
    }
    String names = String.join(",", given.names());
    int number = seen.merge(names, 1, Integer::sum);
    Fix fix =
        new Fix(
            number == 1 ? names : names + "#" + number,
            set.command().goal().orElseGet(() -> goal(given.names())),
            given.names(),
            given.program(),
            given.setup(),
            given.scenes(),
            set.command().solution(),
            playback.trace().engine());
    all.add(new Placed(finding, fix, given.start()));
  }

  /** The line that sets one of these fixes. */
  public int lineOf(Fix fix) {
    return placed(fix).finding().statement().line();
  }

  /** The index of the statement before which its scenes start. */
  public int startOf(Fix fix) {
    return placed(fix).start();
  }

  private Placed placed(Fix fix) {
    return all.stream().filter(it -> it.fix().key().equals(fix.key())).findFirst().orElseThrow();
  }

  /** In the lesson's order. */
  public List<Fix> all() {
    return all.stream().map(Placed::fix).filter(fix -> !fix.names().isEmpty()).toList();
  }

  public Programs programs() {
    return programs;
  }

  /** Whether they are in a lesson that is handed in for marks. */
  public boolean isHomework() {
    return homework;
  }

  /** The latest fix that a stop's page has set by then. */
  public Optional<Fix> setAt(Stop stop) {
    return all.stream()
        .filter(it -> !it.fix().names().isEmpty() && it.finding().stop() <= stop.ordinal())
        .filter(it -> playback.stops().get(it.finding().stop()).page() == stop.page())
        .reduce((earlier, later) -> later)
        .map(Placed::fix);
  }

  /** That, or else the code of the race that is on, or has run on this page. For one thread. */
  public Optional<Fix> at(Stop stop) {
    return setAt(stop)
        .or(
            () ->
                Optional.ofNullable(races.lowerEntry(stop.main().position()))
                    .map(Map.Entry::getValue)
                    .filter(race -> isOn(race, stop))
                    .flatMap(race -> ofRaces.computeIfAbsent(race.from(), from -> ofRace(race))));
  }

  private boolean isOn(Overlap race, Stop stop) {
    Stop first =
        playback.stops().stream()
            .filter(it -> it.main().position() > race.from())
            .findFirst()
            .orElse(stop);
    return first.page() == stop.page()
        || !playback.trace().stateAt(stop.main().position()).running().isEmpty();
  }

  private Optional<Fix> ofRace(Overlap race) {
    int until = Objects.requireNonNullElse(races.higherKey(race.from()), Integer.MAX_VALUE);
    Optional<Question> challenge =
        playback.stops().stream()
            .filter(it -> it.main().position() > race.from() && it.main().position() <= until)
            .reduce((earlier, later) -> later)
            .flatMap(last -> RaceNotes.challenge(playback, last))
            .map(Standing::question);
    return new RaceFix(programs, race, until).make(challenge);
  }

  /**
   * The claims that each fix makes, as checks: its solution passes, and its starter does not. This
   * runs every scene.
   */
  public List<Finding> proofs(Progress progress) {
    List<Finding> proofs = new ArrayList<>();
    for (Placed placed : all) {
      Fix fix = placed.fix();
      Attempt starter = fix.attempt(fix.starter(), progress);
      if (fix.names().isEmpty()) {
        // With nothing to replace, the scenes are about the lesson's own code.
        proofs.addAll(ownClaims(placed, starter));
        continue;
      }
      proofs.add(proof(placed, placed.finding().statement(), faultOfStarter(starter)));
      fix.solution()
          .ifPresent(it -> proofs.add(solved(placed, it, fix.attempt(it.code(), progress))));
    }
    return proofs;
  }

  /** What a student is told, if the lesson has no words of its own. */
  public static String goal(List<String> names) {
    return tr(
        "Change {0} so that no schedule breaks a rule.",
        names.stream().map(name -> name + "()").collect(joining(", ")));
  }

  private static List<Finding> ownClaims(Placed placed, Attempt attempt) {
    return attempt.scenes().stream()
        .flatMap(scene -> scene.results().stream())
        .filter(result -> result.outcome().isEmpty())
        .map(
            it ->
                proof(
                    placed, it.statement(), Optional.of(it.sentence()).filter(why -> !it.passed())))
        .toList();
  }

  /** A starter that fails only because a scene cannot run has not been shown to have a bug. */
  private static Optional<String> faultOfStarter(Attempt starter) {
    if (starter.passed()) {
      return Optional.of(
          tr("the lesson's own code passes every scene, so there is nothing to fix"));
    }
    return starter
        .refusal()
        .map(Attempt.Flaw::message)
        .or(
            () ->
                starter.scenes().stream()
                    .flatMap(scene -> scene.results().stream())
                    .filter(it -> !it.passed() && it.line() == 0)
                    .filter(it -> it.outcome().isEmpty() && it.replay().isEmpty())
                    .findFirst()
                    .map(
                        it ->
                            tr(
                                "a scene stops at line {0}: {1}",
                                it.statement().line(), it.sentence())));
  }

  private static Finding solved(Placed placed, FixCommand.Solution solution, Attempt attempt) {
    Statement fix = placed.finding().statement();
    if (attempt.refusal().isPresent()) {
      Attempt.Flaw flaw = attempt.refusal().get();
      return proof(
          placed,
          new Statement(solution.line() + flaw.line(), fix.text(), fix.spec(), fix.command()),
          Optional.of(tr("the solution is refused: {0}", flaw.message())));
    }
    Optional<Attempt.Result> failure = attempt.firstFailure();
    return proof(
        placed,
        failure.map(Attempt.Result::statement).orElse(fix),
        failure.map(
            it ->
                tr(
                    "the solution does not pass, starting from all that the lesson has done by its"
                        + " fix line. {0}",
                    it.sentence())));
  }

  private static Finding proof(Placed placed, Statement at, Optional<String> fault) {
    return new Finding(
        at, placed.finding().stop(), new Check(fault.map(it -> it.replaceFirst("[.。]$", ""))));
  }
}
