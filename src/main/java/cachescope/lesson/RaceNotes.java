package cachescope.lesson;

import cachescope.lesson.command.Compared;
import cachescope.lesson.command.Judged;
import cachescope.lesson.command.Note;
import cachescope.lesson.command.Searched;
import cachescope.lesson.command.Standing;
import cachescope.lesson.command.Watching;
import cachescope.sim.search.Faults;
import cachescope.sim.search.Question;
import cachescope.sim.search.Rule;
import cachescope.sim.search.Ruling;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a lesson itself has to say about races at a stop. All of it only reads the playback. */
public final class RaceNotes {
  private RaceNotes() {}

  /** The challenge in force, and how it stands. A page with a figure of its own has none. */
  public static Optional<Standing> challenge(Playback playback, Stop stop) {
    return standings(playback, stop)
        .reduce((earlier, later) -> later)
        .filter(finding -> playback.lesson().pages().get(stop.page()).figure().isEmpty())
        .map(finding -> (Standing) finding.note());
  }

  /** The results of the {@code check} lines on the stop's page, up to the stop. */
  public static List<Verdict> checks(Playback playback, Stop stop) {
    return upTo(playback, stop)
        .filter(finding -> finding.note() instanceof Searched)
        .filter(finding -> playback.stops().get(finding.stop()).page() == stop.page())
        .map(
            finding ->
                new Verdict(raceOf(playback, finding), ((Searched) finding.note()).outcome()))
        .toList();
  }

  /** What a rule has said of the race that has just ended, until the next step or start. */
  public static Optional<Ruling> ruling(Playback playback, Stop stop) {
    return upTo(playback, stop)
        .filter(finding -> finding.note() instanceof Judged)
        .reduce((earlier, later) -> later)
        .filter(
            finding ->
                playback.stops().get(finding.stop()).main().position() == stop.main().position())
        .filter(finding -> !startsSince(playback, finding, stop))
        .map(finding -> ((Judged) finding.note()).ruling());
  }

  /** What the latest check or challenge asked, as a first choice for the student's own check. */
  public static Question question(Playback playback, Stop stop) {
    return questions(playback, stop).reduce((earlier, later) -> later).orElse(Question.ENDS_STALE);
  }

  /** What each check, challenge, comparison and watch up to a stop has asked. */
  static Stream<Question> questions(Playback playback, Stop stop) {
    return upTo(playback, stop).map(Finding::note).mapMulti(RaceNotes::ask);
  }

  /** What the rest of a stop's page first asks of a race, before any other request starts. */
  static Optional<Question> coming(Playback playback, Stop stop, Race race) {
    return ahead(playback, stop, race)
        .filter(finding -> finding.stop() > stop.ordinal())
        .map(Finding::note)
        .mapMulti(RaceNotes::ask)
        .findFirst();
  }

  /** The rule by which the rest of a stop's page judges a race. */
  static Optional<Rule> comingRule(Playback playback, Stop stop, Race race) {
    return ahead(playback, stop, race)
        .map(Finding::note)
        .filter(Judged.class::isInstance)
        .map(note -> ((Judged) note).ruling().rule())
        .findFirst();
  }

  private static Stream<Finding> ahead(Playback playback, Stop stop, Race race) {
    List<Moment> moments = playback.trace().moments();
    int end =
        IntStream.range(stop.main().position(), moments.size())
            .filter(
                index ->
                    moments.get(index).event() instanceof Event.Started it
                        && !race.entrants().contains(it.actor().entry(it.actor().name())))
            .findFirst()
            .orElse(moments.size());
    return playback.findings().stream()
        .filter(finding -> finding.stop() >= stop.ordinal())
        .filter(finding -> playback.stops().get(finding.stop()).page() == stop.page())
        .takeWhile(finding -> playback.positionBefore(finding) <= end);
  }

  private static void ask(Note note, Consumer<Question> asked) {
    if (note instanceof Standing standing) {
      asked.accept(standing.question());
    } else if (note instanceof Searched searched) {
      asked.accept(searched.outcome().question());
    } else if (note instanceof Compared compared) {
      asked.accept(compared.question());
    } else if (note instanceof Watching watching) {
      asked.accept(new Question(watching.rule(), Faults.NONE));
    }
  }

  /** A challenge is not yet in force at a step that comes before the starts of its requests. */
  static Stream<Finding> standings(Playback playback, Stop stop) {
    return upTo(playback, stop)
        .filter(finding -> finding.note() instanceof Standing)
        .filter(
            finding ->
                finding.stop() < stop.ordinal()
                    || playback.positionBefore(finding) <= stop.main().position());
  }

  /**
   * A silent block has no stops, so one stop can hold the end of a race and the next one's start.
   */
  private static boolean startsSince(Playback playback, Finding finding, Stop stop) {
    int next = playback.indexOf(finding) + 1;
    return IntStream.range(playback.positionBefore(next), stop.main().position())
        .anyMatch(index -> playback.trace().moments().get(index).event() instanceof Event.Started);
  }

  private static Stream<Finding> upTo(Playback playback, Stop stop) {
    return playback.findings().stream().filter(finding -> finding.stop() <= stop.ordinal());
  }

  private static Race raceOf(Playback playback, Finding check) {
    int statement = playback.indexOf(check);
    return new Race(
        Prefix.forRace(playback, statement),
        playback.trace().stateAt(playback.positionBefore(check)).running().stream()
            .map(card -> card.actor().entry(card.actor().name()))
            .toList(),
        playback.trace().engine());
  }
}
