package cachescope.lesson;

import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.system.python.Definition;
import cachescope.system.python.Invocation;
import cachescope.system.python.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A stretch of a run during which some request is always running.
 *
 * @param from the index of the moment at which the first of them starts
 * @param to the index after the moment at which the last of them starts
 */
record Overlap(Playback playback, int from, int to) {
  private static final int LONGEST_STEM = 16;

  /** Those in which the lesson named a request, in order. */
  static List<Overlap> all(Playback playback) {
    List<Moment> moments = playback.trace().moments();
    Set<String> running = new HashSet<>();
    List<Overlap> all = new ArrayList<>();
    for (int index = 0; index < moments.size(); index++) {
      if (moments.get(index).event() instanceof Event.Started started) {
        int from = running.isEmpty() ? index : all.remove(all.size() - 1).from;
        all.add(new Overlap(playback, from, index + 1));
        running.add(started.actor().name());
      }
      for (Change.Progressed change : moments.get(index).changes(Change.Progressed.class)) {
        if (change.card().running()) {
          running.add(change.card().actor().name());
        } else {
          running.remove(change.card().actor().name());
        }
      }
    }
    return all.stream().filter(Overlap::wasArranged).toList();
  }

  /** Keeps the settings and cookies that come between the starts, and drops steps and faults. */
  Race race() {
    int first = statementAt(from);
    List<String> setup = Prefix.forRace(playback, first);
    List<String> entrants = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (int index = first; index <= statementAt(to - 1); index++) {
      Statement statement = playback.statements().get(index);
      List<Moment> own = moments(index);
      if (statement.spec().group() == Spec.Group.SETUP
          || own.stream().anyMatch(moment -> moment.event() instanceof Event.Tampered)) {
        setup.add(statement.text());
      }
      for (Moment moment : own) {
        if (moment.event() instanceof Event.Started started) {
          String entrant = started.actor().entry(unused(started.actor().name(), names));
          entrants.add(entrant);
          setup.add("start " + entrant);
        }
      }
    }
    return new Race(setup, entrants, playback.trace().engine());
  }

  /** The defs that its requests call or send. */
  List<Definition> definitions(Program program) {
    return playback.trace().moments().subList(from, to).stream()
        .flatMap(
            moment ->
                moment.event() instanceof Event.Started started && started.actor().own()
                    ? Stream.of(Invocation.parse(started.actor().title()).function())
                    : Stream.empty())
        .flatMap(name -> program.runBy(name).stream())
        .distinct()
        .toList();
  }

  /** A request alone can go wrong only by a fault between its cache and its database. */
  boolean canGoWrong() {
    return to - from > 1
        || (playback.trace().extent().usesCache()
            && playback.trace().moments().get(from).event() instanceof Event.Started started
            && started.actor().strategy().isPresent())
        || (playback.trace().moments().get(from).event() instanceof Event.Started first
            && first.actor().own());
  }

  /** A request that ran straight through on its own was in no race. */
  private boolean wasArranged() {
    return to - from > 1
        || playback.statements().get(statementAt(from)).spec().group() == Spec.Group.SCHEDULE;
  }

  int statementAt(int moment) {
    List<Passage> passages = playback.passages();
    int low = 0;
    int high = passages.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (passages.get(middle).position() <= moment) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private List<Moment> moments(int statement) {
    return playback
        .trace()
        .moments()
        .subList(playback.positionBefore(statement), playback.positionBefore(statement + 1));
  }

  /** A name is free again once its request ends, but here they all run at once. */
  private static String unused(String name, Set<String> taken) {
    int length = Math.min(LONGEST_STEM, name.codePointCount(0, name.length()));
    String stem = name.substring(0, name.offsetByCodePoints(0, length));
    String unique = name;
    for (int number = 2; !taken.add(unique); number++) {
      unique = stem + "-" + number;
    }
    return unique;
  }
}
