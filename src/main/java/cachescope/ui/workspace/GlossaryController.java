package cachescope.ui.workspace;

import cachescope.lesson.Glossary;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import java.util.HashMap;
import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** All the terms of the course, with a field that searches them. */
public final class GlossaryController {
  private static final int LONGEST_SEARCH = 100;

  private final Desk desk;
  private final Map<Glossary.Term, Node> entries = new HashMap<>();

  @FXML private TextField findTerm;
  @FXML private Button leaveGlossary;
  @FXML private Label noTerm;
  @FXML private VBox terms;

  public GlossaryController(Desk desk) {
    this.desk = desk;
  }

  @FXML
  private void initialize() {
    Controls.limit(findTerm, LONGEST_SEARCH);
    findTerm.textProperty().addListener((property, old, now) -> find(now));
    find("");
    Controls.present(leaveGlossary, false);
    desk.workbench().watch(now -> Controls.present(leaveGlossary, now.lesson().isPresent()));
  }

  @FXML
  private void leave() {
    desk.screen().set(Screen.WORKSPACE);
  }

  private void find(String words) {
    terms
        .getChildren()
        .setAll(
            Glossary.shipped().search(words).stream()
                .map(term -> entries.computeIfAbsent(term, ProseColumn::entry))
                .toList());
    Controls.present(noTerm, terms.getChildren().isEmpty());
  }
}
