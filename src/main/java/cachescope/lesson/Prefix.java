package cachescope.lesson;

import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Fault;
import cachescope.sim.trace.Moment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The commands that lead to a stop, for taking over from there. */
public final class Prefix {
  private static final Set<Spec.Group> ASIDES = Set.of(Spec.Group.QUESTION, Spec.Group.CHALLENGE);

  private Prefix() {}

  /** A stop in the middle of a command is reached by spelling out the steps that it had made. */
  public static List<String> upTo(Playback playback, Stop stop) {
    List<String> lines = moves(playback, stop);
    if (stop.isStep()) {
      lines.addAll(challengesAfter(playback, stop));
    }
    return lines;
  }

  /** The indexes of those of a run's first commands that it ran in silent blocks. */
  public static BitSet silent(Playback playback, List<String> lines) {
    BitSet silent = new BitSet();
    int statement = 0;
    int next = 0;
    for (Block.Commands block : blocks(playback.lesson())) {
      for (Statement own : block.statements()) {
        for (String line : playback.passages().get(statement++).lines()) {
          if (next < lines.size() && lines.get(next).equals(line)) {
            silent.set(next++, block.silent());
          } else if (!ASIDES.contains(own.spec().group())) {
            return silent;
          }
        }
      }
    }
    return silent;
  }

  private static List<Block.Commands> blocks(Lesson lesson) {
    return lesson.pages().stream()
        .flatMap(page -> page.blocks().stream())
        .filter(Block.Commands.class::isInstance)
        .map(Block.Commands.class::cast)
        .toList();
  }

  private static List<String> moves(Playback playback, Stop stop) {

    List<String> lines =
        before(
            playback, stop.statement() + (stop.isCheck() ? 1 : 0), EnumSet.of(Spec.Group.QUESTION));
    if (!stop.isStep()) {
      return lines;
    }
    Statement current = playback.statements().get(stop.statement());
    List<Stop> own =
        playback.stops().stream()
            .filter(other -> other.statement() == stop.statement() && other.main().stepped())
            .toList();
    boolean whole =
        own.isEmpty() || own.get(own.size() - 1).main().position() <= stop.main().position();
    Spec.Group group = current.spec().group();
    if (group == Spec.Group.SEARCH) {
      Passage played = playback.passages().get(stop.statement());
      int made =
          playback.trace().stepsAt(stop.main().position())
              - playback.trace().stepsAt(played.position());
      lines.addAll(played.lines().subList(0, made));
      return lines;
    }
    List<Moment> passed =
        playback
            .trace()
            .moments()
            .subList(playback.positionBefore(stop.statement()), stop.main().position());
    if (!whole
        && passed.stream()
            .allMatch(
                moment -> moment.event() instanceof Event.Exhibited shown && shown.isStep())) {
      passed.forEach(moment -> ((Event.Exhibited) moment.event()).line().ifPresent(lines::add));
      return lines;
    }
    if (whole || (group != Spec.Group.REQUEST && group != Spec.Group.SCHEDULE)) {
      lines.add(current.text());
      return lines;
    }
    int first = own.get(0).main().position() - 1;
    boolean answered = playback.trace().moments().get(first).event() instanceof Event.Answered;
    int start = group == Spec.Group.REQUEST || answered ? first - 1 : first;
    Set<String> finishing = finishing(playback, start);
    for (Moment moment : playback.trace().moments().subList(start, stop.main().position())) {
      if (moment.event() instanceof Event.Started started) {
        lines.add("start " + started.actor().entry(started.actor().name()));
      } else if (moment.event() instanceof Event.Failed failed
          && failed.fault() == Fault.ABORT
          && !finishing.contains(failed.actor().name())) {
        lines.add("abort " + failed.actor().name());
      } else if (moment.event() instanceof Event.OfCall step
          && !finishing.contains(step.actor().name())) {
        lines.add("step " + step.actor().name());
      }
    }
    return lines;
  }

  /** The commands before a statement, without challenges, which are not the search's to meet. */
  public static List<String> forRace(Playback playback, int statement) {
    return before(playback, statement, ASIDES);
  }

  /** A question is about the lesson's own course, so none is carried into another. */
  private static List<String> before(Playback playback, int statement, Set<Spec.Group> leftOut) {
    List<String> lines = new ArrayList<>();
    for (int index = 0; index < statement; index++) {
      if (!leftOut.contains(playback.statements().get(index).spec().group())) {
        lines.addAll(playback.passages().get(index).lines());
      }
    }
    return lines;
  }

  /** A challenge that directly follows a step has no stop of its own, and is set at that step's. */
  private static List<String> challengesAfter(Playback playback, Stop stop) {
    return RaceNotes.standings(playback, stop)
        .filter(finding -> finding.stop() == stop.ordinal())
        .map(Finding::statement)
        .filter(statement -> statement.spec().group() == Spec.Group.CHALLENGE)
        .map(Statement::text)
        .toList();
  }

  /** Requests that had been told to finish. They go on by themselves, so they need no steps. */
  private static Set<String> finishing(Playback playback, int position) {
    return playback.trace().stateAt(position).cards().stream()
        .filter(Card::finishing)
        .map(card -> card.actor().name())
        .collect(Collectors.toSet());
  }
}
