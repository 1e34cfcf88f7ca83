package cachescope.diagram.talk;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.lesson.Block;
import cachescope.lesson.Fixes;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.RaceNotes;
import cachescope.lesson.Reading;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.command.Asking;
import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.FixCommand;
import cachescope.lesson.command.Statement;
import cachescope.lesson.exercise.Prediction;
import cachescope.lesson.exercise.Quiz;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Decides what a room reads at each stop: first the answers that the stop gives, then the prose
 * that it brings, then each new question under its premise. A question stays until it is answered.
 */
public final class Talk {
  private final Storyboard board;
  private final Tour tour;
  private final TextMeasure measure;
  private final Quiz quiz;

  public Talk(Storyboard board, TextMeasure measure) {
    this.board = board;
    this.measure = measure;
    tour = board.tour();
    quiz = new Quiz(tour.playback());
  }

  public Storyboard board() {
    return board;
  }

  /** The beat that comes before a lesson's first stop. */
  public static Beat title() {
    return Beat.of(Beat.Kind.TITLE, 0, List.of());
  }

  /** The beats of the stop with this index. There is at least one. */
  public List<Beat> at(int index) {
    Stop stop = tour.stops().get(index);
    List<Block> news = news(index);
    boolean wordsOnly = isRecap(stop) || isOnlyCode(index, news);
    Beats beats = new Beats(index, wordsOnly ? Column.WIDE : Column.SIDE, measure);
    List<Prediction> asked = questions(it -> arrives(it.asked(), index));
    questions(it -> arrives(it.revealed(), index))
        .forEach(it -> beats.add(List.of(new Note.Answer(it))));
    if (opensPage(index)) {
      beats.turn();
    }
    List<Block> premise = asked.isEmpty() ? List.of() : premise(asked.get(0));
    List<Block> prose = news.stream().filter(Block::isProse).toList();
    int end = prose.size();
    while (end > 0 && premise.contains(prose.get(end - 1))) {
      end--;
    }
    prose.subList(0, end).forEach(beats::add);
    goal(stop).ifPresent(it -> beats.add(List.of(it)));
    repairs(index).forEach(beats::add);
    for (Prediction question : asked) {
      beats.turn();
      beats.add(posed(question));
    }
    List<Prediction> open = openAt(index);
    if (asked.isEmpty() && !open.isEmpty()) {
      beats.add(open.size() == 1 ? posed(open.get(0)) : reminder(open));
    }
    news.stream().filter(Block.Try.class::isInstance).forEach(beats::add);
    return withScene(beats.finish(), index, wordsOnly);
  }

  /** The stop's picture, with no words of the lesson's but for a challenge. */
  public Beat unscripted(int index) {
    return Beat.of(Beat.Kind.SCENE, index, goal(tour.stops().get(index)).stream().toList());
  }

  /** The questions that have been asked by this stop, and are answered later. */
  public List<Prediction> openAt(int index) {
    int ordinal = tour.stops().get(index).ordinal();
    return questions(it -> it.asked() <= ordinal && ordinal < it.revealed());
  }

  /** Whether the stop brings any prose, question or answer. */
  public boolean hasNews(int index) {
    return !news(index).isEmpty()
        || !questions(it -> arrives(it.asked(), index) || arrives(it.revealed(), index)).isEmpty();
  }

  /** A step is seen before any words about it. A page's words come before its first picture. */
  private List<Beat> withScene(List<Beat> beats, int index, boolean wordsOnly) {
    List<Beat> all = new ArrayList<>(beats);
    boolean rest = opensPage(index) && tour.stops().get(index).isRest();
    if (!rest && (all.isEmpty() || all.get(0).kind() != Beat.Kind.SCENE)) {
      all.add(0, Beat.scene(index));
    } else if (all.isEmpty()
        || (!wordsOnly && all.stream().noneMatch(it -> it.kind() == Beat.Kind.SCENE))) {
      all.add((int) all.stream().filter(it -> it.attempt().isEmpty()).count(), Beat.scene(index));
    }
    return List.copyOf(all);
  }

  private List<Block> news(int index) {
    List<Block> blocks = reached(index);
    return opensPage(index) ? blocks : blocks.subList(reached(index - 1).size(), blocks.size());
  }

  /** The page as far as it can be read, with the code that it defines in its place. */
  private List<Block> reached(int index) {
    int page = tour.stops().get(index).page();
    int done = Reading.commandsDone(tour, index);
    int passed = tour.commands().start(page);
    List<Block> blocks = new ArrayList<>();
    for (Block block : tour.playback().lesson().pages().get(page).blocks()) {
      if (passed > done) {
        break;
      }
      if (block instanceof Block.Commands commands) {
        passed += commands.statements().size();
        commands.statements().stream()
            .filter(statement -> !commands.silent())
            .flatMap(statement -> CodeBlock.of(statement.text()).stream())
            .forEach(code -> blocks.add(new Block.Code(code.code())));
      } else {
        blocks.add(block);
      }
    }
    return blocks;
  }

  private List<Note> posed(Prediction question) {
    return posed(premise(question), question);
  }

  private static List<Note> posed(List<Block> premise, Prediction question) {
    return Stream.<Note>concat(
            premise.stream().map(Note.Words::new), Stream.of(new Note.Question(question)))
        .toList();
  }

  /** As many of the last of them as fit. */
  private List<Note> reminder(List<Prediction> open) {
    List<Note> notes = open.stream().<Note>map(Note.Question::new).toList();
    while (notes.size() > 1 && !Column.SIDE.barelyHolds(notes, measure)) {
      notes = notes.subList(1, notes.size());
    }
    return notes;
  }

  /** The paragraphs just before a question, as far back as they fit over it. */
  private List<Block> premise(Prediction question) {
    List<Block> above = proseAbove(question);
    int first = above.size();
    while (first > 0 && above.get(first - 1) instanceof Block.Paragraph) {
      List<Note> notes = posed(above.subList(first - 1, above.size()), question);
      if (!(first == above.size()
          ? Column.SIDE.barelyHolds(notes, measure)
          : Column.SIDE.holds(notes, measure))) {
        break;
      }
      first--;
    }
    return above.subList(first, above.size());
  }

  /** The last run of prose on the page before the block that asks it. */
  private List<Block> proseAbove(Prediction question) {
    Playback playback = tour.playback();
    int line =
        playback.findings().stream()
            .filter(it -> it.stop() == question.asked() && it.note() instanceof Asking.Asked)
            .mapToInt(it -> it.statement().line())
            .findFirst()
            .orElse(0);
    List<Block> run = new ArrayList<>();
    boolean ended = false;
    int page = playback.stops().get(question.asked()).page();
    for (Block block : playback.lesson().pages().get(page).blocks()) {
      if (block instanceof Block.Commands commands) {
        if (commands.statements().stream().anyMatch(it -> it.line() >= line)) {
          break;
        }
        ended = true;
      } else if (block.isProse()) {
        if (ended) {
          run.clear();
        }
        ended = false;
        run.add(block);
      }
    }
    return run;
  }

  /** What a page asks to have fixed, at its last stop. */
  private List<Block> repairs(int index) {
    if (!closesPage(index)) {
      return List.of();
    }
    List<Block> tasks = new ArrayList<>();
    for (Statement statement :
        tour.playback().lesson().pages().get(tour.stops().get(index).page()).statements()) {
      if (statement.command() instanceof FixCommand fix && !fix.names().isEmpty()) {
        String goal = tr("Fix it: {0}", fix.goal().orElseGet(() -> Fixes.goal(fix.names())));
        tasks.add(new Block.Paragraph(List.of(new Block.Span(goal, true, false, false)), 0, ""));
      }
    }
    return tasks;
  }

  private Optional<Note> goal(Stop stop) {
    return isRecap(stop)
        ? Optional.empty()
        : RaceNotes.challenge(tour.playback(), stop).map(Note.Goal::new);
  }

  private List<Prediction> questions(Predicate<Prediction> test) {
    return quiz.predictions().stream().filter(test).toList();
  }

  /** Whether this stop is the tour's first that is not before the one with an ordinal. */
  private boolean arrives(int ordinal, int index) {
    return ordinal <= tour.stops().get(index).ordinal()
        && (index == 0 || ordinal > tour.stops().get(index - 1).ordinal());
  }

  private boolean opensPage(int index) {
    return index == 0 || tour.stops().get(index - 1).page() != tour.stops().get(index).page();
  }

  /** Whether a page shows code and runs nothing, so that its picture is the last page's. */
  private boolean isOnlyCode(int index, List<Block> news) {
    Stop stop = tour.stops().get(index);
    return index > 0
        && opensPage(index)
        && closesPage(index)
        && stop.isRest()
        && stop.main().position() == tour.stops().get(index - 1).main().position()
        && tour.viewAt(stop) == tour.viewAt(tour.stops().get(index - 1))
        && news.stream().anyMatch(Block.Code.class::isInstance);
  }

  private boolean closesPage(int index) {
    return index + 1 == tour.stops().size() || opensPage(index + 1);
  }

  private boolean isRecap(Stop stop) {
    Lesson lesson = tour.playback().lesson();
    return stop.page() == lesson.pages().size() - 1
        && lesson.recap().filter(page -> page.statements().isEmpty()).isPresent();
  }
}
