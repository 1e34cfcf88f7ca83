package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.lesson.exercise.Assessment;
import cachescope.lesson.exercise.Grade;
import cachescope.lesson.exercise.Gradebook;
import cachescope.ui.control.Controls;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.TableView;

/** A row for each piece of work, and for each student who sent none. */
public final class MarksTable extends TableView<Grade> {
  private Optional<Gradebook> marks = Optional.empty();

  public MarksTable() {
    Columns.add(this, tr("Student"), 0.14, row -> marks.map(it -> it.idOf(row)).orElse(""));
    Columns.addNumbers(this, tr("Score"), 0.08, this::score);
    Columns.add(this, tr("Parts"), 0.2, MarksTable::ticks);
    Columns.add(this, tr("Status"), 0.12, row -> row.status().title());
    Columns.add(this, tr("File"), 0.15, Grade::file);
    Columns.add(this, tr("Note"), 0.29, Grade::note);
    setPlaceholder(Controls.label(tr("The marks will be here."), "muted"));
  }

  void show(Optional<Gradebook> found) {
    marks = found;
    getItems().setAll(found.map(Gradebook::rows).orElse(List.of()));
  }

  private String score(Grade row) {
    return marks
        .filter(it -> row.hasScore())
        .map(it -> row.score() + " / " + it.homework().outOf())
        .orElse("");
  }

  /** A sign a part, with a space before each but the later parts of an exercise. */
  private static String ticks(Grade row) {
    return row.answers().stream()
        .map(it -> (it.item().name().matches("[0-9]+[b-z]") ? "" : " ") + sign(it.mark()))
        .collect(joining())
        .strip();
  }

  private static String sign(Assessment mark) {
    return switch (mark.result()) {
      case RIGHT -> "✓";
      case WRONG -> "✗";
      case BLANK -> "○";
    };
  }
}
