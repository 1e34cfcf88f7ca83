package cachescope.export.web;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Theme;
import cachescope.lesson.Backend;
import cachescope.lesson.Block;
import cachescope.lesson.Fix;
import cachescope.lesson.Fixes;
import cachescope.lesson.Glossary;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Reading;
import cachescope.lesson.Stop;
import cachescope.lesson.TermMarks;
import cachescope.lesson.Tour;
import cachescope.lesson.Tries;
import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.Statement;
import cachescope.lesson.exercise.Paper;
import cachescope.lesson.exercise.Prediction;
import cachescope.lesson.exercise.Quiz;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes the document of one lesson, in the language in force. */
final class LessonPage {
  /** Of the lesson and its tries together. */
  static final int MOST_STOPS = 5000;

  private final Tour tour;
  private final Playback playback;
  private final PlayAhead limits;
  private final Scenes scenes;
  private final ProseHtml prose = new ProseHtml();
  private final TermMarks terms;
  private final Fixes fixes;
  private final Optional<WorkForm> form;
  private final List<Try> tries = new ArrayList<>();
  private int stopsLeft = MOST_STOPS;

  /** Another page of the same site. */
  record Link(String file, String title) {}

  /** Where a lesson stands in its site. */
  record Links(Optional<String> index, Optional<Link> next, Optional<Link> translation) {
    static final Links NONE = new Links(Optional.empty(), Optional.empty(), Optional.empty());
  }

  /**
   * A piece of prose or code, a try, or a blank of a student's copy.
   *
   * @param after how many of the page's blocks of prose and tries must be shown before it is
   */
  record Item(
      int after, Optional<Integer> piece, Optional<Integer> attempt, Optional<Integer> blank) {}

  /** A page of the lesson. */
  record Page(String title, List<Item> items, List<String> commands, boolean setsExercises) {}

  /** A try block, with the piece that explains it. */
  record Try(
      String title,
      List<Questions.Question> questions,
      Optional<Integer> piece,
      List<Integer> scenes) {}

  /**
   * A stop of the lesson.
   *
   * @param read how many of the page's blocks of prose and tries are shown
   * @param fix the goal of the code that the page has set to fix
   * @param failures what the page's failed expectations have found so far
   */
  record Place(
      int scene,
      int page,
      boolean isStep,
      int read,
      List<Integer> questions,
      List<Questions.Pick> picks,
      Optional<String> fix,
      List<String> failures) {}

  /** A term of the glossary, with the piece that explains it. */
  record Term(List<String> names, int piece) {}

  /** {@code id} is what progress is kept under, and is the same in every language. */
  record Data(
      String kind,
      String id,
      String title,
      Map<String, String> texts,
      Links links,
      PlayAhead limits,
      List<Page> pages,
      List<Place> places,
      List<Questions.Question> questions,
      List<Try> tries,
      List<Term> terms,
      List<Scenes.Scene> scenes,
      List<Scenes.Check> checks,
      Optional<WorkForm.Data> work,
      Frames.Data drawings) {}

  LessonPage(Tour tour, Rect stage, WebFonts fonts, PlayAhead limits, Runnable stillWanted) {
    this.tour = tour;
    this.limits = limits;
    playback = tour.playback();
    scenes = new Scenes(stage, fonts, limits, stillWanted);
    terms = new TermMarks(playback.lesson(), Glossary.shipped());
    fixes = new Fixes(playback);
    form = Paper.of(playback.lesson()).map(WorkForm::new);
  }

  Document document(String id, Links links, Optional<Theme> theme) {
    Lesson lesson = playback.lesson();
    admit(tour, 1);
    Quiz quiz = new Quiz(playback);
    List<Place> places = places(quiz);
    List<Page> pages = new ArrayList<>();
    lesson.pages().forEach(page -> pages.add(page(page, pages.size())));
    List<Term> glossary =
        Glossary.shipped().terms().stream()
            .map(term -> new Term(term.names(), prose.withhold(term.meaning())))
            .toList();
    Data data =
        new Data(
            "lesson",
            id,
            lesson.title(),
            PlayerTexts.translated(),
            links,
            limits,
            pages,
            places,
            quiz.predictions().stream().map(it -> Questions.of(it, tour)).toList(),
            tries,
            glossary,
            scenes.all(),
            scenes.checks(),
            form.map(it -> it.data(fixes)),
            scenes.frames());
    return new Document(lesson.title(), theme, prose.html(), data);
  }

  private List<Place> places(Quiz quiz) {
    Storyboard board = new Storyboard(tour);
    Challenges challenges = new Challenges(scenes, tour, limits);

    List<Place> places = new ArrayList<>();
    for (int index = 0; index < tour.stops().size(); index++) {
      Stop stop = tour.stops().get(index);
      List<Prediction> asked = quiz.at(stop);
      places.add(
          new Place(
              form.isPresent()
                  ? workScene(form.get(), board, index)
                  : scenes.add(board, index, challenges.at(index)),
              stop.page(),
              stop.isStep(),
              Reading.at(tour, index).blocks().size(),
              asked.stream().map(it -> it.number() - 1).toList(),
              picks(asked, board, index),
              fixes.setAt(stop).filter(it -> form.isEmpty()).map(Fix::goal),
              failures(stop)));
    }
    return places;
  }

  /** No challenge of a student's copy is played ahead, as the page would then hold its answer. */
  private int workScene(WorkForm work, Storyboard board, int index) {
    Lesson.Page page = playback.lesson().pages().get(tour.stops().get(index).page());
    return work.figureOf(page)
        .map(
            task -> {
              Tour own = new Tour(task.picture(), Optional.empty());
              return scenes.addStill(
                  scenes.watched(new Storyboard(own), own.indexOf(task.scene())),
                  tour.stepsAt(index));
            })
        .orElseGet(() -> scenes.add(board, index));
  }

  private List<Questions.Pick> picks(List<Prediction> asked, Storyboard board, int index) {
    List<Questions.Pick> picks = new ArrayList<>();
    for (Prediction question : asked) {
      if (question.onStage() && tour.stops().get(index).ordinal() < question.revealed()) {
        Drawing drawing = scenes.watched(board, index);
        picks.addAll(Questions.picks(question, question.number() - 1, drawing));
      }
    }
    return picks;
  }

  private List<String> failures(Stop stop) {
    return playback.findings().stream()
        .filter(it -> it.stop() <= stop.ordinal())
        .filter(it -> playback.stops().get(it.stop()).page() == stop.page())
        .flatMap(it -> it.failure().stream())
        .toList();
  }

  private Page page(Lesson.Page page, int number) {
    prose.heading(page.title());
    List<Item> items = new ArrayList<>();
    int read = 0;
    for (Block block : page.blocks()) {
      if (block instanceof Block.Commands commands) {
        for (Statement statement : commands.statements()) {
          Optional<Integer> piece = CodeBlock.of(statement.text()).map(prose::add);
          Optional<Integer> blank = form.flatMap(it -> it.blankOf(statement));
          if (piece.isPresent() || blank.isPresent()) {
            items.add(new Item(read, piece, Optional.empty(), blank));
          }
        }
      } else if (block instanceof Block.Try attempt) {
        tries.add(attempt(attempt));
        items.add(
            new Item(++read, Optional.empty(), Optional.of(tries.size() - 1), Optional.empty()));
      } else if (form.filter(it -> it.replaces(block, page)).isPresent()) {
        read++;
      } else if (block.isProse()) {
        items.add(
            new Item(
                ++read,
                Optional.of(prose.add(terms.on(List.of(block)).get(0))),
                Optional.empty(),
                Optional.empty()));
      } else {
        throw new IllegalArgumentException("no page shows a " + block.getClass());
      }
    }
    List<String> commands =
        page.statements().stream()
            .filter(it -> it.isListed() && CodeBlock.of(it.text()).isEmpty())
            .map(Statement::text)
            .toList();
    return new Page(
        page.title(), items, commands, form.isEmpty() && tour.commands().setsExercises(number));
  }

  private Try attempt(Block.Try attempt) {
    Backend backend = new Backend(playback.trace().engine(), Optional.empty());
    Tour own = new Tour(backend.play(Tries.branch(playback, attempt)), Optional.empty());
    admit(own, attempt.line());
    return new Try(
        attempt.title(),
        new Quiz(own.playback()).predictions().stream().map(it -> Questions.of(it, own)).toList(),
        Optional.of(terms.on(attempt.explanation()))
            .filter(blocks -> !blocks.isEmpty())
            .map(prose::withhold),
        scenes.addAll(new Storyboard(own)));
  }

  private void admit(Tour run, int line) {
    stopsLeft -= run.stops().size();
    if (stopsLeft < 0) {
      throw InputException.at(
          playback.lesson().file(),
          line,
          tr(
              "a web page holds at most {0} steps, with those of its tries. Split the lesson, or"
                  + " mark a long block \"run silent\".",
              MOST_STOPS));
    }
  }
}
