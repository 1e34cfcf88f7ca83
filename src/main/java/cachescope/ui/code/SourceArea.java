package cachescope.ui.code;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.lesson.Attempt;
import cachescope.ui.control.Controls;
import cachescope.ui.stage.Fonts;
import java.util.Base64;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.apache.commons.lang3.StringUtils;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** A text in colour, beside a margin with line numbers, problems and the step shown. */
public final class SourceArea {
  /** A longer text is read only in the background, so its kinds may be a moment behind. */
  private static final int LONGEST_READ_AT_ONCE = 100_000;

  private record Colours(List<LineKind> kinds, List<StyleSpans<Collection<String>>> lines) {}

  private final CodeArea area = new CodeArea();
  private final Latest colouring;
  private final Function<List<String>, List<LineKind>> reader;
  private final ObjectProperty<List<LineKind>> kinds = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Set<Integer>> problems = new SimpleObjectProperty<>(Set.of());
  private final IntegerProperty shownLine = new SimpleIntegerProperty();

  SourceArea(Latest colouring, Function<List<String>, List<LineKind>> reader) {
    this.reader = reader;
    this.colouring = colouring;
    area.getStyleClass().add("source");
    area.setWrapText(true);

    IntFunction<Node> numbers =
        LineNumberFactory.get(area, digits -> "%1$" + Math.max(3, digits) + "s", null, null);
    area.setParagraphGraphicFactory(index -> margin(index, numbers.apply(index)));
    area.textProperty().addListener((property, old, now) -> colour());
    Fonts.familyFor("缓")
        .map(family -> ".source .han { -fx-font-family: '" + family + "'; }")
        .ifPresent(
            css ->
                area.getStylesheets()
                    .add(
                        "data:text/css;base64,"
                            + Base64.getEncoder().encodeToString(css.getBytes(UTF_8))));
  }

  public CodeArea area() {
    return area;
  }

  /** The line, counted from 1, of the command whose step the preview shows. */
  public IntegerProperty shownLine() {
    return shownLine;
  }

  public int caretLine() {
    return area.getCurrentParagraph() + 1;
  }

  /** What the caret's line is, as the text stands now. */
  public LineKind kind() {
    int index = area.getCurrentParagraph();
    if (area.getLength() > LONGEST_READ_AT_ONCE) {
      return kindOf(index);
    }
    List<LineKind> now = reader.apply(LineKind.lines(area.getText()));
    return now.get(Math.min(index, now.size() - 1));
  }

  public boolean inCode() {
    return kind().isCode();
  }

  /** The caret's line, up to the caret. */
  String typed() {
    return area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
  }

  /** Marks the lines with these numbers, counted from 1. */
  public void mark(Set<Integer> faulty) {
    if (!faulty.equals(problems.get())) {
      problems.set(faulty);
      colour();
    }
  }

  /** Marks a flaw's line, and has a label say what is wrong there. */
  void mark(Optional<Attempt.Flaw> flaw, Label words) {
    mark(flaw.map(it -> Set.of(it.line())).orElse(Set.of()));
    Controls.say(
        words,
        flaw.map(it -> it.line() > 0 ? tr("Line {0}: {1}", it.line(), it.message()) : it.message())
            .orElse(""));
  }

  /** Starts on another text, with nothing to undo. */
  public void load(String text) {
    area.replaceText(text);
    area.getUndoManager().forgetHistory();
    area.moveTo(0, area.getParagraphLength(0));
    area.showParagraphAtTop(0);
  }

  public void goTo(int line) {
    int index = Math.min(line, area.getParagraphs().size()) - 1;
    area.moveTo(index, area.getParagraphLength(index));
    area.showParagraphAtTop(Math.max(0, index - 3));
    area.requestFocus();
  }

  /**
   * Replaces only the part that differs, and leaves the caret on its line if that is still there.
   */
  public void revise(String text) {
    String old = area.getText();
    int line = area.getCurrentParagraph();
    int column = area.getCaretColumn();
    int caret = area.getCaretPosition();
    String words = area.getText(line);
    int start = StringUtils.indexOfDifference(old, text);
    if (start < 0) {
      return;
    }
    int tail = 0;
    while (tail < Math.min(old.length(), text.length()) - start
        && old.charAt(old.length() - 1 - tail) == text.charAt(text.length() - 1 - tail)) {
      tail++;
    }
    area.replaceText(start, old.length() - tail, text.substring(start, text.length() - tail));
    if (caret >= old.length() - tail) {
      area.moveTo(caret + text.length() - old.length());
    } else {
      int count = area.getParagraphs().size();
      int same =
          IntStream.range(0, count)
              .filter(index -> area.getText(index).equals(words))
              .boxed()
              .min(Comparator.comparingInt(index -> Math.abs(index - line)))
              .orElse(Math.min(line, count - 1));
      area.moveTo(same, Math.min(column, area.getParagraphLength(same)));
    }
    area.requestFollowCaret();
  }

  private LineKind kindOf(int index) {
    return index >= 0 && index < kinds.get().size() ? kinds.get().get(index) : LineKind.PROSE;
  }

  private Node margin(int index, Node number) {
    Label mark = new Label();
    mark.getStyleClass().add("line-mark");
    mark.textProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    problems.get().contains(index + 1)
                        ? "✗"
                        : shownLine.get() == index + 1 ? "▶" : "",
                problems,
                shownLine));
    mark.styleProperty()
        .bind(
            Bindings.createStringBinding(
                () -> problems.get().contains(index + 1) ? "-fx-text-fill: -ink-red;" : "",
                problems));
    Region bar = new Region();
    bar.getStyleClass().add("run-bar");
    bar.visibleProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> kindOf(index).runs() || kindOf(index) == LineKind.RUN_FENCE, kinds));
    HBox margin = new HBox(number, mark, bar);
    margin.getStyleClass().add("margin");
    return margin;
  }

  private void colour() {
    String text = area.getText();
    Set<Integer> faulty = problems.get();
    colouring.run(
        () -> {
          List<String> lines = LineKind.lines(text);
          List<LineKind> found = reader.apply(lines);
          return new Colours(found, Highlighter.styles(lines, found, faulty));
        },
        this::paint);
  }

  /** Restyling a line lays it out again, so only the stretch that has changed is touched. */
  private void paint(Colours colours) {
    kinds.set(colours.kinds());
    List<StyleSpans<Collection<String>>> lines = colours.lines();
    int[] changed =
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).length() > 0 && !lines.get(i).equals(area.getStyleSpans(i)))
            .toArray();
    if (changed.length > 0) {
      StyleSpansBuilder<Collection<String>> all = new StyleSpansBuilder<>();
      for (int i = changed[0]; i <= changed[changed.length - 1]; i++) {
        all.add(List.of(), i == changed[0] ? 0 : 1);
        lines.get(i).forEach(all::add);
      }
      area.setStyleSpans(changed[0], 0, all.create());
    }
  }
}
