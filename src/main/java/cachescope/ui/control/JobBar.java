package cachescope.ui.control;

import static cachescope.system.model.Messages.tr;

import cachescope.ui.model.Job;
import javafx.beans.binding.Bindings;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A job's progress and a button to cancel it, present only while it runs. */
public final class JobBar extends HBox {
  public JobBar() {
    getStyleClass().add("row");
    managedProperty().bind(visibleProperty());
    setVisible(false);
  }

  public void follow(Job job) {
    ProgressBar bar = new ProgressBar();
    bar.setMaxWidth(Double.MAX_VALUE);
    bar.progressProperty().bind(Bindings.when(job.running()).then(job.progress()).otherwise(0));
    setHgrow(bar, Priority.ALWAYS);
    getChildren().setAll(bar, Controls.button(tr("Cancel"), job::cancel));
    visibleProperty().bind(job.running());
  }
}
