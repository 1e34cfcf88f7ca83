package cachescope.ui.code;

import cachescope.lesson.command.Completer;
import cachescope.system.python.Program;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;

/** A text to edit, with its colours, margin, indentation and suggestions. */
public final class SourcePane extends StackPane {
  private final SourceArea source;
  private final Suggestions suggestions;

  /** {@code kinds} says what each of a text's lines is, on any thread. */
  public SourcePane(Desk desk, String id, Function<List<String>, List<LineKind>> kinds) {
    source = new SourceArea(new Latest(desk.worker("colours"), desk::refuse), kinds);
    source.area().setId(id);
    VBox list = new VBox();
    list.setId("suggestions");
    Controls.present(list, false);
    suggestions =
        new Suggestions(source, list, new Latest(desk.worker("completion"), desk::refuse));
    Indenter.attach(source);
    setMinHeight(0);
    getChildren().addAll(new VirtualizedScrollPane<>(source.area()), list);
    getStylesheets()
        .add(
            Objects.requireNonNull(SourcePane.class.getResource("/css/source.css"))
                .toExternalForm());
  }

  /** For a text that is all in one language. */
  SourcePane(Desk desk, String id, LineKind kind) {
    this(desk, id, lines -> Collections.nCopies(lines.size(), kind));
    // The rest of a wrapped line would look like one that is not indented.
    source.area().setWrapText(false);
  }

  public SourceArea source() {
    return source;
  }

  /** {@code commands} is given a line's number and what is typed on it, on a worker. */
  public void suggest(BiFunction<Integer, String, List<Completer.Suggestion>> commands) {
    suggestions.follow(commands);
  }

  /** Has the defs of a program suggested beside those of the text. */
  void suggest(Program program) {
    suggestions.follow(program);
  }

  boolean isSuggesting() {
    return suggestions.isShowing();
  }
}
