package cachescope.export.web;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.narration.Caption;
import cachescope.diagram.narration.Narrator;
import cachescope.lesson.Spellings;
import cachescope.lesson.Tour;
import cachescope.lesson.exercise.Prediction;
import cachescope.sim.trace.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A run's questions, with all that is said once each is marked. */
final class Questions {
  /** {@code reasons} are for a student who chose it. */
  record Option(String value, String label, String reasons) {}

  /**
   * A question, with the indexes of the stops at which it is asked and revealed.
   *
   * @param evidence the run's own words for the answer
   */
  record Question(
      String key,
      String prompt,
      List<Option> options,
      String answer,
      String because,
      String evidence,
      int asked,
      int revealed) {}

  /** A part of the stage on which a click answers the question with this index. */
  record Pick(Rect area, int question, String value) {}

  private Questions() {}

  static Question of(Prediction question, Tour tour) {
    return new Question(
        question.key(),
        question.prompt(),
        question.options().stream()
            .map(
                it ->
                    new Option(
                        it.value(),
                        it.label(),
                        Caption.plain(it.because()).then(question.because()).text().strip()))
            .toList(),
        question.options().stream()
            .map(it -> it.value())
            .filter(value -> Spellings.same(value, question.answer()))
            .findFirst()
            .orElse(question.answer()),
        question.because(),
        evidence(question, tour),
        tour.firstWhere(stop -> stop.ordinal() >= question.asked()),
        Math.min(
            tour.stops().size() - 1,
            tour.firstWhere(stop -> stop.ordinal() >= question.revealed())));
  }

  /** The smallest come last, and so lie on top. */
  static List<Pick> picks(Prediction question, int number, Drawing drawing) {
    return Stream.concat(
            drawing.regions().stream(),
            drawing.labels().stream().flatMap(it -> drawing.partAt(it.area().centre()).stream()))
        .distinct()
        .sorted(Comparator.comparingDouble(area -> -area.width() * area.height()))
        .flatMap(
            area ->
                question.pickedBy(drawing.textsIn(area)).stream()
                    .map(option -> new Pick(area, number, option.value())))
        .toList();
  }

  private static String evidence(Prediction question, Tour tour) {
    if (!question.evidence().isEmpty() || question.telling().isEmpty()) {
      return question.evidence();
    }
    int position = question.telling().getAsInt();
    Trace trace = tour.playback().trace();
    return tr(
        "Step {0}: {1}",
        tour.numberAt(position), Narrator.caption(trace, position, trace.stateAt(position)).text());
  }
}
