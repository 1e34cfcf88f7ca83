package cachescope.export;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.Storyboard;
import cachescope.lesson.Block;
import cachescope.lesson.Fixes;
import cachescope.lesson.Lesson;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.FixCommand;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.View;
import cachescope.lesson.exercise.Prediction;
import cachescope.lesson.exercise.Quiz;
import cachescope.sim.replay.Progress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays out a lesson for print: its prose, and after each block of commands, the steps it made. */
final class Handout {
  private final Storyboard storyboard;
  private final Tour tour;
  private final StepRange range;
  private final Pdf pdf;
  private final Progress progress;
  private final List<Integer> indexes;
  private final Deque<Prediction> unasked = new ArrayDeque<>();
  private final PrintedAnswers answers;
  private final Deque<Integer> unprinted = new ArrayDeque<>();
  private int next;

  Handout(Storyboard storyboard, StepRange range, Pdf pdf, Progress progress) {
    this.storyboard = storyboard;
    this.range = range;
    this.pdf = pdf;
    this.progress = progress;
    tour = storyboard.tour();
    answers = new PrintedAnswers(tour.playback(), pdf, this::prose);
    indexes = tour.pictureIndexes();
    next = range.first();
    int from = range.first() == 1 ? 0 : indexes.get(range.first() - 1);
    int to = range.last() == indexes.size() ? tour.stops().size() : indexes.get(range.last() - 1);
    IntStream.range(from, to)
        .filter(index -> tour.stops().get(index).isCheck() && !tour.isOfChecks())
        .forEach(unprinted::add);
  }

  /** It has the pages of its steps, and those before the first of all or after the last of all. */
  byte[] bytes() {
    Lesson lesson = tour.playback().lesson();
    int firstPage = range.first() == 1 ? 0 : stop(range.first()).page();
    int lastPage =
        range.last() == indexes.size() ? lesson.pages().size() - 1 : stop(range.last()).page();
    pdf.title(lesson.title());
    Quiz quiz = new Quiz(tour.playback());
    int statements = 0;
    for (int index = 0; index <= lastPage; index++) {
      Lesson.Page page = lesson.pages().get(index);
      if (index >= firstPage) {
        unasked.addAll(quiz.onPage(index));
        page(page, statements, lesson.title());
        ask(Integer.MAX_VALUE);
      }
      statements += page.statements().size();
    }
    steps(Integer.MAX_VALUE);
    answers.answer();
    return pdf.bytes();
  }

  private void page(Lesson.Page page, int statementsBefore, String title) {
    if (!page.title().isBlank() && !page.title().equals(title)) {
      pdf.heading(page.title());
    }
    int statements = statementsBefore;
    for (Block block : page.blocks()) {
      progress.checkpoint(done());
      if (block instanceof Block.Commands commands) {
        listing(commands);
        statements += commands.statements().size();
        steps(statements);
      } else if (block instanceof Block.Try attempt) {
        answers.ask(attempt);
      } else {
        prose(block);
      }
    }
  }

  private void prose(Block block) {
    if (block instanceof Block.Paragraph paragraph) {
      pdf.paragraph(paragraph);
    } else if (block instanceof Block.Code code) {
      pdf.code(code.text());
    } else if (block instanceof Block.Table table) {
      pdf.table(table);
    } else if (block instanceof Block.Picture picture) {
      pdf.picture(picture);
    }
  }

  private void listing(Block.Commands commands) {
    String text =
        commands.statements().stream()
            .filter(Statement::isListed)
            .map(Statement::text)
            .map(line -> CodeBlock.of(line).map(code -> code.code().stripTrailing()).orElse(line))
            .collect(Collectors.joining("\n"));
    if (!text.isEmpty() && !commands.silent()) {
      pdf.code(text);
    }
    for (Statement statement : commands.statements()) {
      if (statement.command() instanceof FixCommand fix && !fix.names().isEmpty()) {
        String goal = tr("Fix it: {0}", fix.goal().orElseGet(() -> Fixes.goal(fix.names())));
        pdf.paragraph(
            new Block.Paragraph(List.of(new Block.Span(goal, true, false, false)), 0, ""));
      }
    }
  }

  /** Prints the steps still to come that were made by the lesson's first so many statements. */
  private void steps(int statements) {
    for (; next <= range.last() && stop(next).statement() < statements; next++) {
      checks(stop(next).statement());
      print(indexes.get(next - 1), tour.pictureTitle(next));
    }
    checks(statements);
  }

  /** Prints the checks still to come that the first so many statements made. */
  private void checks(int statements) {
    while (!unprinted.isEmpty() && tour.stops().get(unprinted.element()).statement() < statements) {
      print(unprinted.remove(), View.SCHEDULES.title());
    }
  }

  private void print(int index, String title) {
    Stop stop = tour.stops().get(index);
    progress.checkpoint(done());
    ask(stop.ordinal());
    pdf.label(title, tour.playback().statements().get(stop.statement()).text())
        .picture(storyboard.printed(index, pdf.typefaces()));
  }

  /** Prints the page's questions that are asked before the stop with this ordinal. */
  private void ask(int before) {
    while (!unasked.isEmpty() && unasked.element().asked() < before) {
      answers.ask(unasked.remove());
    }
  }

  private double done() {
    return (double) (next - range.first()) / range.size();
  }

  private Stop stop(int step) {
    return tour.stops().get(indexes.get(step - 1));
  }
}
