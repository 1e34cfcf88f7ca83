package cachescope.ui.load;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Authored;
import cachescope.live.load.OwnCode;
import cachescope.system.python.Definition;
import cachescope.system.python.Program;
import cachescope.ui.control.Controls;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** Chooses which of the open lesson's defs read, write and fill. With no defs, it takes no room. */
public final class DefPicker extends GridPane {
  private static final String NONE = "";

  private final ComboBox<String> read = row("readWith", tr("Read with"), tr("the strategy"));
  private final ComboBox<String> write = row("writeWith", tr("Write with"), tr("none"));
  private final ComboBox<String> fill = row("fillWith", tr("Fill with"), tr("none"));
  private Runnable changed = () -> {};

  public DefPicker() {
    setHgap(8);
    setVgap(4);
    write.disableProperty().bind(read.valueProperty().isEqualTo(NONE));
    fill.disableProperty().bind(write.disableProperty());
  }

  void onChange(Runnable action) {
    changed = action;
  }

  /** A choice stays if there is still such a def. */
  void offer(Program program) {
    Controls.present(this, !program.definitions().isEmpty());
    List<String> names =
        Stream.concat(Stream.of(NONE), program.definitions().stream().map(Definition::name))
            .toList();
    for (ComboBox<String> box : List.of(read, write, fill)) {
      Controls.select(box, names, chosen(box).filter(names::contains).orElse(NONE));
    }
  }

  boolean reads() {
    return chosen(read).isPresent();
  }

  boolean writes() {
    return chosen(write).isPresent();
  }

  Optional<OwnCode> code(Authored authored) {
    return chosen(read).map(name -> authored.code(name, chosen(write), chosen(fill)));
  }

  private static Optional<String> chosen(ComboBox<String> box) {
    return Optional.ofNullable(box.getValue()).filter(it -> !it.equals(NONE));
  }

  private ComboBox<String> row(String id, String title, String none) {
    ComboBox<String> box = new ComboBox<>();
    Label label = new Label(title);
    label.setLabelFor(box);
    label.setMinWidth(USE_PREF_SIZE);
    box.setId(id);
    box.setMinWidth(0);
    box.setMaxWidth(Double.MAX_VALUE);
    setHgrow(box, Priority.ALWAYS);
    Controls.offer(
        box, List.of(NONE), name -> name.equals(NONE) ? none : name, name -> changed.run());
    addRow(getRowCount(), label, box);
    return box;
  }
}
