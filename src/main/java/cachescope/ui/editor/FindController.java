package cachescope.ui.editor;

import static cachescope.system.model.Messages.tr;

import cachescope.ui.Desk;
import cachescope.ui.code.SourceArea;
import cachescope.ui.control.Controls;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.fxmisc.richtext.CodeArea;

/** Finds plain text in the lesson, and replaces it. */
public final class FindController {
  private Optional<SourceArea> source = Optional.empty();

  @FXML private VBox findBar;
  @FXML private TextField findText;
  @FXML private TextField replacement;
  @FXML private CheckBox matchCase;
  @FXML private Label found;

  /** Every controller is given the desk. */
  public FindController(Desk desk) {}

  @FXML
  private void initialize() {
    findText
        .textProperty()
        .addListener((property, old, now) -> seek(area().getSelection().getStart()));
    matchCase.setOnAction(event -> seek(area().getSelection().getStart()));
    findBar.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            close();
            event.consume();
          } else if (event.getCode() == KeyCode.ENTER && event.isShiftDown()) {
            previous();
            event.consume();
          }
        });
  }

  void search(SourceArea text) {
    source = Optional.of(text);
    area().textProperty().addListener((property, old, now) -> count());
  }

  /** It starts from what is selected, if that is within a line. */
  void open() {
    String selected = area().getSelectedText();
    Controls.present(findBar, true);
    if (!selected.isEmpty() && !selected.contains("\n")) {
      findText.setText(selected);
    }
    findText.requestFocus();
    findText.selectAll();
    count();
  }

  @FXML
  void next() {
    seek(area().getSelection().getEnd());
  }

  @FXML
  void previous() {
    List<MatchResult> all = matches();
    int before =
        (int) all.stream().filter(it -> it.start() < area().getSelection().getStart()).count();
    select(all, before - 1);
  }

  @FXML
  private void replace() {
    if (selected(matches()) >= 0) {
      area().replaceSelection(replacement.getText());
    }
    next();
  }

  /** It is one change, which one undo takes back. */
  @FXML
  private void replaceAll() {
    if (!matches().isEmpty()) {
      source
          .orElseThrow()
          .revise(matcher().replaceAll(Matcher.quoteReplacement(replacement.getText())));
    }
    count();
  }

  @FXML
  private void close() {
    Controls.present(findBar, false);
    area().requestFocus();
  }

  private void seek(int from) {
    List<MatchResult> all = matches();
    select(all, (int) all.stream().filter(it -> it.start() < from).count());
  }

  /** Past either end, it goes on from the other. */
  private void select(List<MatchResult> all, int index) {
    if (!all.isEmpty()) {
      MatchResult match = all.get(Math.floorMod(index, all.size()));
      area().selectRange(match.start(), match.end());
      area().requestFollowCaret();
    }
    count();
  }

  private void count() {
    List<MatchResult> all = findBar.isVisible() ? matches() : List.of();
    int index = selected(all);
    found.setText(
        findText.getText().isEmpty()
            ? ""
            : index < 0 ? tr("{0} found", all.size()) : tr("{0} of {1}", index + 1, all.size()));
  }

  private int selected(List<MatchResult> all) {
    return all.stream()
        .map(it -> new IndexRange(it.start(), it.end()))
        .toList()
        .indexOf(area().getSelection());
  }

  private List<MatchResult> matches() {
    return findText.getText().isEmpty() ? List.of() : matcher().results().toList();
  }

  private Matcher matcher() {
    int flags = matchCase.isSelected() ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    return Pattern.compile(findText.getText(), Pattern.LITERAL | flags).matcher(area().getText());
  }

  private CodeArea area() {
    return source.orElseThrow().area();
  }
}
