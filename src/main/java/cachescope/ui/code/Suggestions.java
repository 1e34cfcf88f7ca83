package cachescope.ui.code;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.Completer;
import cachescope.lesson.command.Words;
import cachescope.system.python.Program;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fxmisc.richtext.CodeArea;

/** The list of words that could come next, under the caret. It never takes the keyboard's focus. */
final class Suggestions {
  private static final int MOST_ROWS = 8;
  private static final Pattern CALL = Pattern.compile("([\\p{L}\\p{N}_.]++)\\(\\)?$");

  private final SourceArea source;
  private final CodeArea area;
  private final VBox list;
  private final Latest finding;
  private BiFunction<Integer, String, List<Completer.Suggestion>> commands =
      (line, typed) -> List.of();
  private Program program = Program.EMPTY;
  private boolean inPython;
  private List<Completer.Suggestion> found = List.of();
  private String foundFor = "";
  private int selected;
  private boolean wanted;

  /** Enter ends the line, unless the arrows have been used to pick a word. */
  private boolean picked;

  Suggestions(SourceArea source, VBox list, Latest finding) {
    this.source = source;
    this.area = source.area();
    this.list = list;
    this.finding = finding;
    area.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    area.addEventHandler(
        KeyEvent.KEY_TYPED,
        event -> {
          if (event.getCharacter().chars().anyMatch(c -> !Character.isISOControl(c))
              && !event.isShortcutDown()) {
            Platform.runLater(() -> open(false));
          }
        });
    area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> close());
    area.addEventFilter(ScrollEvent.SCROLL, event -> close());
    area.focusedProperty().addListener((property, old, now) -> close());
  }

  void follow(Program known) {
    program = known;
  }

  boolean isShowing() {
    return list.isVisible();
  }

  void follow(BiFunction<Integer, String, List<Completer.Suggestion>> latest) {
    commands = latest;
    if (wanted) {
      find();
    }
  }

  private void open(boolean asked) {
    picked = false;
    LineKind kind = source.kind();
    String typed = source.typed();
    inPython = kind == LineKind.PYTHON;
    wanted =
        inPython
            ? asked || PythonCompleter.invites(typed)
            : kind == LineKind.COMMAND && (asked || !typed.isBlank()) && !typed.contains("#");
    if (wanted) {
      find();
    } else {
      close();
    }
  }

  private void close() {
    wanted = false;
    list.setVisible(false);
  }

  private void find() {
    Program defs = program;
    String text = area.getText();
    BiFunction<Integer, String, List<Completer.Suggestion>> known =
        inPython ? (number, start) -> PythonCompleter.complete(start, text, defs) : commands;
    int line = source.caretLine();
    String typed = source.typed();
    finding.run(
        () ->
            known.apply(line, typed).stream()
                .filter(it -> !it.line().equals(typed.strip()))
                .toList(),
        result -> {
          selected = result.equals(found) && picked ? selected : 0;
          found = result;
          foundFor = typed;
          show();
        });
  }

  private void show() {
    list.setVisible(wanted && !found.isEmpty());
    int first = Math.max(0, selected - MOST_ROWS + 1);
    int end = Math.min(found.size(), first + MOST_ROWS);
    list.getChildren().clear();
    for (int i = first; i < end; i++) {
      Completer.Suggestion suggestion = found.get(i);
      Label word = new Label(word(suggestion));
      word.getStyleClass().add("word");
      word.setMinWidth(Region.USE_PREF_SIZE);
      Label hint = new Label(suggestion.hint().replaceFirst("^[\\w.]++(?=\\()", ""));
      hint.getStyleClass().add("muted");
      HBox row = new HBox(word, hint);
      row.getStyleClass()
          .addAll(i == selected ? List.of("suggestion", "picked") : List.of("suggestion"));
      row.setOnMousePressed(event -> accept(suggestion));
      list.getChildren().add(row);
    }
    Label footer =
        new Label(
            end < found.size()
                ? tr("Tab completes. ↓ for {0} more", found.size() - end)
                : tr("Tab completes"));
    footer.getStyleClass().addAll("muted", "small");
    list.getChildren().add(footer);
    place();
  }

  /** A call is listed by its name, and its hint has the rest. */
  private static String word(Completer.Suggestion suggestion) {
    Matcher call = CALL.matcher(suggestion.line());
    if (call.find()) {
      return call.group(1);
    }
    List<String> words = Words.split(suggestion.line());
    return words.get(words.size() - 1);
  }

  private void place() {
    Parent over = list.getParent();
    over.applyCss();
    over.layout();
    Bounds room = over.getLayoutBounds();
    list.resize(Math.min(list.prefWidth(-1), room.getWidth()), list.prefHeight(-1));
    area.getCaretBounds()
        .map(over::screenToLocal)
        .ifPresent(
            caret ->
                list.relocate(
                    Math.max(0, Math.min(caret.getMinX(), room.getWidth() - list.getWidth())),
                    caret.getMaxY() + list.getHeight() < room.getHeight()
                        ? caret.getMaxY()
                        : caret.getMinY() - list.getHeight()));
  }

  private void accept(Completer.Suggestion suggestion) {
    String typed = source.typed();
    if (typed.equals(foundFor)) {
      int caret = area.getCaretPosition();
      area.replaceText(caret - typed.stripLeading().length(), caret, suggestion.toType());
    }
    open(false);
  }

  /** In Python, Tab indents unless the caret is at the end of a name. */
  private boolean completesOnTab(KeyEvent event) {
    LineKind kind = source.kind();
    return kind == LineKind.COMMAND
        || (kind == LineKind.PYTHON
            && !event.isShiftDown()
            && area.getSelection().getLength() == 0
            && !PythonCompleter.name(source.typed()).isEmpty());
  }

  private void press(KeyEvent event) {
    KeyCode key = event.getCode();
    boolean showing = list.isVisible();
    if (showing && (key == KeyCode.DOWN || key == KeyCode.UP)) {
      selected = Math.floorMod(selected + (key == KeyCode.DOWN ? 1 : -1), found.size());
      picked = true;
      show();
    } else if (showing && (key == KeyCode.TAB || (key == KeyCode.ENTER && picked))) {
      accept(found.get(selected));
    } else if ((key == KeyCode.TAB && completesOnTab(event))
        || (key == KeyCode.SPACE && event.isControlDown())) {
      open(true);
    } else if (key == KeyCode.BACK_SPACE && wanted) {
      Platform.runLater(() -> open(false));
      return;
    } else {
      if (key == KeyCode.ESCAPE
          || key == KeyCode.ENTER
          || key.isNavigationKey()
          || event.isShortcutDown()) {
        close();
      }
      return;
    }
    event.consume();
  }
}
