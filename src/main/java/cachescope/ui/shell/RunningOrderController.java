package cachescope.ui.shell;

import static cachescope.system.model.Messages.tr;

import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.keep.RunningOrder;
import cachescope.ui.model.Shelf;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Chooses the lessons of a class, and their order. */
public final class RunningOrderController {
  private final Desk desk;
  private final RunningOrder order;
  private final Map<String, CheckBox> boxes = new HashMap<>();

  @FXML private VBox offered;
  @FXML private VBox chosen;
  @FXML private Label noOrder;
  @FXML private Button presentOrder;
  @FXML private Button clearOrder;

  public RunningOrderController(Desk desk) {
    this.desk = desk;
    order = desk.runningOrder();
  }

  @FXML
  private void initialize() {
    for (Shelf shelf : desk.covers()) {
      offered.getChildren().add(Controls.label(shelf.title(), "eyebrow"));
      for (Shelf.Book book : shelf.books()) {
        CheckBox box = new CheckBox(book.number() + "  " + book.title());
        box.setMnemonicParsing(false);
        box.setOnAction(
            event ->
                change(box.isSelected() ? it -> it.add(book.id()) : it -> it.remove(book.id())));
        boxes.put(book.id(), box);
        offered.getChildren().add(box);
      }
    }
    order.lessons().addListener((property, old, now) -> show(now));
    show(order.lessons().get());
  }

  @FXML
  private void addFile() {
    desk.chooser()
        .open(tr("Open a lesson"), List.of("*.md"))
        .ifPresent(file -> change(ids -> ids.add(file.toAbsolutePath().normalize().toString())));
  }

  @FXML
  private void clear() {
    order.set(List.of());
  }

  @FXML
  private void present() {
    String first = order.lessons().get().get(0);
    desk.workbench()
        .open(() -> RunningOrder.open(first), () -> desk.options().presenting().set(true));
  }

  private void change(Consumer<List<String>> edit) {
    List<String> ids = new ArrayList<>(order.lessons().get());
    edit.accept(ids);
    order.set(ids);
  }

  private void show(List<String> ids) {
    boxes.forEach((id, box) -> box.setSelected(ids.contains(id)));
    chosen.getChildren().setAll(IntStream.range(0, ids.size()).mapToObj(i -> row(ids, i)).toList());
    Controls.present(noOrder, ids.isEmpty());
    presentOrder.setDisable(ids.isEmpty());
    clearOrder.setDisable(ids.isEmpty());
  }

  private Node row(List<String> ids, int index) {
    Label name = Controls.label(RunningOrder.title(ids.get(index)), "ordered");
    name.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(name, Priority.ALWAYS);
    Button earlier =
        Controls.button(tr("Earlier"), () -> change(it -> Collections.swap(it, index, index - 1)));
    earlier.setDisable(index == 0);
    HBox row =
        new HBox(
            name, earlier, Controls.button(tr("Remove"), () -> change(it -> it.remove(index))));
    row.getStyleClass().add("row");
    return row;
  }
}
