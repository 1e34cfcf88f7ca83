package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.PageContent;
import cachescope.ui.model.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;

/** The commands of the page that is running, with the current one and each expectation marked. */
public final class ScriptController {
  private final Workbench workbench;

  @FXML private Label scriptTitle;
  @FXML private VBox lines;

  public ScriptController(Desk desk) {
    this.workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
    workbench.watch(now -> show(PageContent.of(now.place())));
  }

  private void show(PageContent content) {
    List<Node> rows = new ArrayList<>();
    if (content.linesBefore() > 0) {
      rows.add(Controls.label(tr("+ {0} earlier", content.linesBefore()), "line", "ahead"));
    }
    for (PageContent.Line line : content.lines()) {
      String mark =
          switch (line.status()) {
            case HELD -> "✓ ";
            case FAILED -> "✗ ";
            case CURRENT -> "▶ ";
            case DONE, AHEAD -> "  ";
          };
      String detail = line.detail().isEmpty() ? "" : "\n  " + tr("but {0}", line.detail());
      rows.add(
          Controls.label(
              mark + StringUtils.abbreviate(line.text().replace("\n", "\n  "), "…", 400) + detail,
              "line",
              line.status().name().toLowerCase(Locale.ROOT)));
    }
    lines.getChildren().setAll(rows);
    Controls.present(scriptTitle, !rows.isEmpty());
  }
}
