package cachescope.lesson;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.View;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The stops of a playback as one view visits them, and their step numbers. Side by side has more of
 * them, as it also stops where only the twin moves.
 */
public final class Tour {
  /**
   * What the user has put on the stage at one stop, and at no other.
   *
   * @param check one that the lesson has not made, for {@link View#SCHEDULES}
   */
  public record Aside(int ordinal, View view, Optional<Verdict> check) {}

  private final Playback playback;
  private final Optional<Aside> aside;
  private final Optional<View> chosen;
  private final List<Stop> stops;
  private final CommandIndex commands;
  private final int[] numbers;
  private final int[] numbersByPosition;

  /** With no view chosen, it follows the lesson's own choices. */
  public Tour(Playback playback, Optional<View> chosen) {
    this(playback, chosen, Optional.empty());
  }

  public Tour(Playback playback, Optional<View> chosen, Optional<Aside> aside) {
    this.aside = aside;
    this.playback = playback;
    this.chosen = chosen;
    commands = new CommandIndex(playback);
    stops =
        playback.stops().stream()
            .filter(
                stop ->
                    stop.main().stepped()
                        || !stop.isStep()
                        || chosen.orElse(stop.view()) == View.SIDE_BY_SIDE)
            .toList();
    numbers = new int[stops.size()];
    numbersByPosition = new int[playback.trace().moments().size() + 1];
    int number = 0;
    int numbered = 0;
    for (int i = 0; i < stops.size(); i++) {
      Stop stop = stops.get(i);
      number += stop.isStep() ? 1 : 0;
      numbers[i] = number;
      if (stop.main().stepped()) {
        // A command's steps that are passed over share the number of the stop that they lead to.
        numbered = Math.max(numbered, playback.positionBefore(stop.statement()));
        for (; numbered < stop.main().position(); numbered++) {
          if (playback.trace().moments().get(numbered).event().isStep()) {
            numbersByPosition[numbered + 1] = number;
          }
        }
      }
    }
  }

  public Playback playback() {
    return playback;
  }

  public CommandIndex commands() {
    return commands;
  }

  /** There is always at least one. */
  public List<Stop> stops() {
    return stops;
  }

  public Optional<View> chosen() {
    return chosen;
  }

  public Optional<Aside> aside() {
    return aside;
  }

  /** A check shows its schedules, whichever view the steps around it have. */
  public View viewAt(Stop stop) {
    return asideAt(stop)
        .map(Aside::view)
        .orElse(stop.isCheck() ? View.SCHEDULES : chosen.orElse(stop.view()));
  }

  /** The check that {@link View#SCHEDULES} shows at a stop: the user's, or the page's latest. */
  public Optional<Verdict> checkAt(Stop stop) {
    return asideAt(stop)
        .flatMap(Aside::check)
        .or(() -> RaceNotes.checks(playback, stop).stream().reduce((earlier, later) -> later));
  }

  /** Whether its pictures are its checks, as the view of all schedules has nothing for a step. */
  public boolean isOfChecks() {
    return chosen.equals(Optional.of(View.SCHEDULES));
  }

  /** The indexes of the stops that an export numbers: the steps, or else the checks. */
  public List<Integer> pictureIndexes() {
    return !isOfChecks()
        ? stepIndexes()
        : IntStream.range(0, stops.size())
            .filter(
                index ->
                    stops.get(index).isCheck()
                        || asideAt(stops.get(index)).flatMap(Aside::check).isPresent())
            .boxed()
            .toList();
  }

  /** What an export calls its picture with this number. */
  public String pictureTitle(int number) {
    return isOfChecks()
        ? tr("Check {0} of {1}", number, pictureIndexes().size())
        : tr("Step {0} of {1}", number, steps());
  }

  private Optional<Aside> asideAt(Stop stop) {
    return aside.filter(it -> it.ordinal() == stop.ordinal());
  }

  /** How many steps there have been, up to and including the stop with this index. */
  public int stepsAt(int index) {
    return numbers[index];
  }

  public int steps() {
    return numbers[numbers.length - 1];
  }

  /** The number of the step that led to this position of the trace, or 0 if it was silent. */
  public int numberAt(int position) {
    return numbersByPosition[position];
  }

  /** The indexes of the stops that are steps, in order. */
  public List<Integer> stepIndexes() {
    return IntStream.range(0, stops.size())
        .filter(index -> stops.get(index).isStep())
        .boxed()
        .toList();
  }

  /** The index of the last stop that is not after the one with this ordinal. */
  public int indexOf(int ordinal) {
    return Math.max(0, firstWhere(stop -> stop.ordinal() > ordinal) - 1);
  }

  /** The index of the stop that a stored {@link Stop#bookmark} stands for. */
  public int indexOfBookmark(int bookmark) {
    return indexOf(
        playback.stops().stream()
            .filter(stop -> stop.bookmark() >= bookmark)
            .mapToInt(Stop::ordinal)
            .findFirst()
            .orElse(Integer.MAX_VALUE));
  }

  /**
   * The index of the first stop that passes a test which all later ones pass, or else their number.
   */
  public int firstWhere(Predicate<Stop> test) {
    // Nothing is found equal, so the search returns where the change is.
    return -1 - Collections.binarySearch(stops, null, (stop, unused) -> test.test(stop) ? 1 : -1);
  }
}
