package cachescope.lesson;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.Check;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.Warning;
import cachescope.lesson.exercise.Quiz;
import cachescope.sim.trace.Trace;
import cachescope.system.strategy.Strategy;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A lesson and all that running it gave. Stepping through it only reads.
 *
 * @param statements the lesson's commands, in order
 * @param passages what each of those came to
 * @param twin the same requests on the other shape of cache, if they were run
 * @param strategies those that were known at the end
 * @param comparisons each takes the place of the twin from its command on
 * @param scenes where the totals on the stage count from, in order
 */
public record Playback(
    Lesson lesson,
    List<Statement> statements,
    List<Passage> passages,
    Trace trace,
    Optional<Trace> twin,
    List<Stop> stops,
    List<Finding> findings,
    List<Strategy> strategies,
    List<Comparison> comparisons,
    List<SceneStart> scenes) {
  /** Of a run that compares nothing, and has no silent steps. */
  public Playback(
      Lesson lesson,
      List<Statement> statements,
      List<Passage> passages,
      Trace trace,
      Optional<Trace> twin,
      List<Stop> stops,
      List<Finding> findings,
      List<Strategy> strategies) {
    this(
        lesson,
        statements,
        passages,
        trace,
        twin,
        stops,
        findings,
        strategies,
        List.of(),
        List.of());
  }

  Playback with(List<Comparison> made) {
    return new Playback(
        lesson, statements, passages, trace, twin, stops, findings, strategies, made, scenes);
  }

  /** The index of the statement that gave a finding. */
  int indexOf(Finding finding) {
    return statements.indexOf(finding.statement());
  }

  /** Where the trace was before the statement with this index. Past the last, it is the end. */
  int positionBefore(int statement) {
    return statement < passages.size()
        ? passages.get(statement).position()
        : trace.moments().size();
  }

  int positionBefore(Finding finding) {
    return positionBefore(indexOf(finding));
  }

  /** The latest comparison before a stop. */
  public Optional<Comparison> comparisonAt(Stop stop) {
    return comparisons.stream()
        .filter(it -> it.statement() < stop.statement())
        .reduce((earlier, later) -> later);
  }

  /** The start of the scene that a stop is in. */
  public SceneStart sceneAt(Stop stop) {
    return scenes.stream()
        .filter(it -> it.statement() <= stop.statement())
        .reduce(SceneStart.FIRST, (earlier, later) -> later);
  }

  /** The trace that a stop's {@link Stop#twin} is a position in. */
  public Optional<Trace> twinAt(Stop stop) {
    return comparisonAt(stop).map(Comparison::twin).or(() -> twin);
  }

  /** The expectations, then any line of a question that cannot be asked, as one that failed. */
  public List<Finding> checks() {
    return Stream.concat(
            findings.stream().filter(finding -> finding.note() instanceof Check),
            new Quiz(this).faults().stream())
        .toList();
  }

  /** A line for each command that may mislead its author, with its place. */
  public List<String> warnings() {
    return findings.stream()
        .flatMap(
            finding ->
                finding.note() instanceof Warning warning
                    ? Stream.of(
                        lesson.file()
                            + ":"
                            + finding.statement().line()
                            + ": "
                            + tr("warning: {0}", warning.text()))
                    : Stream.empty())
        .toList();
  }

  /** A line for each failed {@code expect}, with its place. */
  public List<String> failures() {
    return failures(checks());
  }

  /** The same for any checks of this lesson. */
  public List<String> failures(List<Finding> checks) {
    return checks.stream()
        .flatMap(
            finding ->
                finding
                    .failure()
                    .map(
                        why ->
                            lesson.file()
                                + ":"
                                + finding.statement().line()
                                + ": "
                                + tr("{0} Correct the claim, or the commands before it.", why))
                    .stream())
        .toList();
  }
}
