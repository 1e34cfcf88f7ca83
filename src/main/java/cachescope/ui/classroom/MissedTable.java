package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.exercise.Gradebook;
import cachescope.ui.control.Controls;
import javafx.scene.control.TableView;

/** How the class did on each part, with the most missed first. */
public final class MissedTable extends TableView<Gradebook.Tally> {
  public MissedTable() {
    Columns.add(this, tr("Part"), 0.11, it -> it.item().name());
    Columns.add(this, tr("Question"), 0.34, it -> it.item().about());
    Columns.addNumbers(this, tr("Right"), 0.07, it -> String.valueOf(it.right()));
    Columns.addNumbers(this, tr("Wrong"), 0.07, it -> String.valueOf(it.wrong()));
    Columns.addNumbers(this, tr("Blank"), 0.07, it -> String.valueOf(it.blank()));
    Columns.add(this, tr("Commonest wrong answers"), 0.32, it -> String.join("\n", it.commonest()));
    setPlaceholder(Controls.label(tr("The marks will be here."), "muted"));
  }
}
