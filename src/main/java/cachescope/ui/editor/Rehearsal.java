package cachescope.ui.editor;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.Storyboard;
import cachescope.lesson.Block;
import cachescope.lesson.Finding;
import cachescope.lesson.Fixes;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Programs;
import cachescope.lesson.Runner;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.Tries;
import cachescope.lesson.command.Completer;
import cachescope.lesson.command.FixCommand;
import cachescope.lesson.command.Statement;
import cachescope.sim.replay.Progress;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import cachescope.ui.code.LineKind;
import cachescope.ui.model.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A manuscript, run as far as its first faulty command, with all that is wrong in it. It always
 * runs on the built-in cache, so that typing sends nothing to a real server.
 */
record Rehearsal(Optional<Place> start, List<Problem> problems) {
  static final Rehearsal NONE = new Rehearsal(Optional.empty(), List.of());

  private static final int MOST_FAULTS = 20;

  /** An error or a failed {@code expect}, at a line counted from 1. */
  record Problem(int line, String message) {}

  static Rehearsal of(Manuscript manuscript, Engine engine) {
    List<String> lines = new ArrayList<>(LineKind.lines(manuscript.text()));
    // A block that is being typed at the end is tried as if it were closed.
    Optional<Integer> unclosed = unclosed(LineKind.of(lines));
    unclosed.ifPresent(line -> lines.add(fenceOf(lines.get(line - 1))));
    List<LineKind> kinds = LineKind.of(lines);
    List<Problem> problems = new ArrayList<>();
    Optional<Lesson> lesson = Optional.empty();
    int sound = Integer.MAX_VALUE;
    // The parser stops at a fault. Blanking that lets it find the next, with the lines kept in
    // place.
    for (int tries = 0; lesson.isEmpty() && tries < MOST_FAULTS; tries++) {
      try {
        lesson = Optional.of(manuscript.with(String.join("\n", lines)).lesson());
      } catch (InputException e) {
        Problem fault = problem(manuscript, e);
        int index = Math.min(fault.line(), lines.size()) - 1;
        if (problems.isEmpty() || problems.get(problems.size() - 1).line() < fault.line()) {
          problems.add(fault);
        }
        sound = kinds.get(index).runs() ? Math.min(sound, statementAt(fault.line(), kinds)) : sound;
        int from = kinds.get(index).isCode() ? statementAt(index + 1, kinds) : index;
        Collections.fill(lines.subList(from, spoiledUntil(index, lines, kinds)), "");
      }
    }
    Optional<Playback> playback = Optional.empty();
    while (lesson.isPresent() && playback.isEmpty()) {
      try {
        playback =
            Optional.of(Runner.play(before(sound, problems.isEmpty(), lesson.get()), engine));
      } catch (InputException e) {
        Problem fault = problem(manuscript, e);
        problems.add(fault);
        int line = statementAt(fault.line(), kinds);
        lesson = line < sound ? lesson : Optional.empty();
        sound = line;
      }
    }
    List<Finding> checks = new ArrayList<>(playback.map(Playback::checks).orElse(List.of()));
    for (Block.Try attempt : playback.map(it -> it.lesson().tries()).orElse(List.of())) {
      try {
        if (attempt.statements().stream().allMatch(above(sound))) {
          checks.addAll(
              Runner.play(Tries.branch(playback.orElseThrow(), attempt), engine).checks());
        }
      } catch (InputException e) {
        problems.add(problem(manuscript, e));
      }
    }
    playback.ifPresent(it -> checks.addAll(new Fixes(it).proofs(Progress.IGNORED)));
    for (Finding check : checks) {
      check.failure().ifPresent(why -> problems.add(new Problem(check.statement().line(), why)));
    }
    if (unclosed.isPresent() && problems.isEmpty()) {
      String fence = lines.get(lines.size() - 1).strip();
      problems.add(
          new Problem(
              unclosed.get(),
              tr("this block is never closed. Add a line with {0} after its last line.", fence)));
    }
    problems.sort(Comparator.comparingInt(Problem::line));
    return new Rehearsal(
        playback.map(it -> new Place(new Storyboard(new Tour(it, Optional.empty())), 0)),
        List.copyOf(problems));
  }

  /** The last stop of the line's page that the commands down to that line have led to. */
  Optional<Place> at(int line) {
    return start.map(
        place -> {
          Playback playback = place.playback();
          int page =
              (int)
                  playback.lesson().pages().stream()
                      .skip(1)
                      .filter(it -> it.line() <= line)
                      .count();
          int made = statementsAbove(playback, line + 1);
          List<Stop> stops = place.tour().stops();
          return place.at(
              IntStream.range(0, stops.size())
                  .filter(index -> stops.get(index).page() == page)
                  .reduce(
                      (best, next) ->
                          stops.get(next).statement() + (stops.get(next).isRest() ? 0 : 1) <= made
                              ? next
                              : best)
                  .orElse(0));
        });
  }

  /** What could follow on a line, given what the lines above it have made. */
  List<Completer.Suggestion> complete(int line, String typed) {
    return start
        .map(Place::playback)
        .map(
            playback -> {
              int next = statementsAbove(playback, line);
              int position =
                  next < playback.passages().size()
                      ? playback.passages().get(next).position()
                      : playback.trace().moments().size();
              return new Completer(
                      playback.trace().stateAt(position),
                      playback.strategies(),
                      new Programs(playback).before(next))
                  .complete(typed);
            })
        .orElse(List.of());
  }

  /** The line of the fence whose block the text ends in. */
  private static Optional<Integer> unclosed(List<LineKind> kinds) {
    return Optional.of(kinds.lastIndexOf(LineKind.RUN_FENCE) + 1)
        .filter(it -> kinds.get(kinds.size() - 1).runs());
  }

  private static String fenceOf(String opening) {
    return opening.replaceFirst("(`++|~++).*", "$1");
  }

  /** The line of the statement that a line is part of, which for code is that of its fence. */
  private static int statementAt(int line, List<LineKind> kinds) {
    int first = line;
    while (first <= kinds.size() && kinds.get(first - 1).isCode()) {
      first--;
    }
    return first;
  }

  private static int statementsAbove(Playback playback, int line) {
    return (int) playback.statements().stream().filter(it -> it.line() < line).count();
  }

  /**
   * A fault spoils its line; in a definition, all up to "end"; in code, its block; and at a fence,
   * all that follows.
   */
  private static int spoiledUntil(int index, List<String> lines, List<LineKind> kinds) {
    if (kinds.get(index).isCode()) {
      int fence = kinds.subList(index, kinds.size()).indexOf(LineKind.RUN_FENCE);
      return fence < 0 ? lines.size() : index + fence;
    }
    if (kinds.get(index) != LineKind.COMMAND) {
      return lines.get(index).contains("![") ? index + 1 : lines.size();
    }
    for (int i = index; i < lines.size() && kinds.get(i) == LineKind.COMMAND; i++) {
      if (lines.get(i).strip().equalsIgnoreCase("end")) {
        return i + 1;
      }
    }
    return index + 1;
  }

  private static Predicate<Statement> above(int line) {
    return statement -> statement.line() < line;
  }

  /** A fix is left out of a lesson that is not whole, as its scenes may have been cut. */
  private static Lesson before(int line, boolean whole, Lesson lesson) {
    UnaryOperator<Block> cut =
        block ->
            block instanceof Block.Commands commands
                ? new Block.Commands(
                    commands.statements().stream()
                        .filter(above(line))
                        .filter(it -> whole || !(it.command() instanceof FixCommand))
                        .toList(),
                    commands.silent())
                : block;
    return new Lesson(
        lesson.file(),
        lesson.title(),
        lesson.pages().stream()
            .map(
                page ->
                    new Lesson.Page(
                        page.title(), page.blocks().stream().map(cut).toList(), page.line()))
            .toList());
  }

  private static Problem problem(Manuscript manuscript, InputException fault) {
    Matcher place =
        Pattern.compile(Pattern.quote(manuscript.label()) + ":([0-9]+): ")
            .matcher(fault.getMessage());
    return place.lookingAt()
        ? new Problem(Integer.parseInt(place.group(1)), fault.getMessage().substring(place.end()))
        : new Problem(1, fault.getMessage());
  }
}
