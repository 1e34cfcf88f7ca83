package cachescope.ui.code;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import javafx.scene.control.IndexRange;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;

/** What Enter, Tab and Backspace do in a line of code. */
final class Indenter {
  private static final int WIDTH = 4;
  private static final Pattern OPENS = Pattern.compile("[^#]*+(?<=[:(\\[{])|[^#]*:\\h*+(#.*)?");
  private static final Pattern LEAVES = Pattern.compile("\\h*+(return|pass|break|continue)\\b.*");

  /** Neither can be inside a def. */
  private static final Pattern OUTERMOST = Pattern.compile("\\h++(```|def )");

  private final SourceArea source;
  private final CodeArea area;

  private Indenter(SourceArea source) {
    this.source = source;
    this.area = source.area();
  }

  static void attach(SourceArea source) {
    Indenter indenter = new Indenter(source);
    indenter.area.addEventFilter(KeyEvent.KEY_PRESSED, indenter::press);
    indenter.area.addEventFilter(KeyEvent.KEY_TYPED, indenter::type);
  }

  private void press(KeyEvent event) {
    KeyCode key = event.getCode();
    if (event.isConsumed()
        || event.isShortcutDown()
        || event.isAltDown()
        || !(key == KeyCode.ENTER || key == KeyCode.TAB || key == KeyCode.BACK_SPACE)
        || !source.inCode()) {
      return;
    }
    boolean selected = area.getSelection().getLength() > 0;
    String before = source.typed();
    int caret = area.getCaretPosition();
    if (key == KeyCode.ENTER && !selected) {
      String next = "\n" + " ".repeat(indentAfter(before));
      area.replaceText(before.isBlank() ? caret - before.length() : caret, caret, next);
    } else if (key == KeyCode.TAB && (selected || event.isShiftDown())) {
      shift(event.isShiftDown() ? -WIDTH : WIDTH);
    } else if (key == KeyCode.TAB) {
      area.insertText(caret, " ".repeat(WIDTH - before.length() % WIDTH));
    } else if (key == KeyCode.BACK_SPACE && !selected && before.matches(" +")) {
      area.deleteText(caret - 1 - (before.length() - 1) % WIDTH, caret);
    } else {
      return;
    }
    area.requestFollowCaret();
    event.consume();
  }

  private void type(KeyEvent event) {
    String typed = source.typed() + event.getCharacter();
    if (OUTERMOST.matcher(typed).matches()
        && area.getSelection().getLength() == 0
        && source.inCode()) {
      int start = area.getCaretPosition() - area.getCaretColumn();
      area.replaceText(
          start, area.getCaretPosition(), " ".repeat(margin()) + source.typed().stripLeading());
    }
  }

  /** The indentation of the fence above the caret, which a list may have. */
  private int margin() {
    for (int index = area.getCurrentParagraph() - 1; index >= 0; index--) {
      if (area.getText(index).stripLeading().startsWith("```")) {
        return indent(area.getText(index));
      }
    }
    return 0;
  }

  private static int indentAfter(String line) {
    if (OPENS.matcher(line).matches()) {
      return indent(line) + WIDTH;
    }
    return Math.max(0, indent(line) - (LEAVES.matcher(line).matches() ? WIDTH : 0));
  }

  /** Moves every line that has the caret or a part of the selection, as one change. */
  private void shift(int by) {
    String text = area.getText();
    IndexRange selection = area.getSelection();
    int start = text.lastIndexOf('\n', selection.getStart() - 1) + 1;
    int end = text.indexOf('\n', Math.max(selection.getStart(), selection.getEnd() - 1));
    String old = text.substring(start, end < 0 ? text.length() : end);
    String moved =
        LineKind.lines(old).stream()
            .map(
                it ->
                    it.isEmpty()
                        ? it
                        : " ".repeat(Math.max(0, indent(it) + by)) + it.stripLeading())
            .collect(joining("\n"));
    area.replaceText(start, start + old.length(), moved);
    if (selection.getLength() > 0) {
      area.selectRange(start, start + moved.length());
    } else {
      area.moveTo(Math.max(start, selection.getStart() + moved.length() - old.length()));
    }
  }

  private static int indent(String line) {
    return line.substring(0, line.length() - line.stripLeading().length())
        .replace("\t", "    ")
        .length();
  }
}
