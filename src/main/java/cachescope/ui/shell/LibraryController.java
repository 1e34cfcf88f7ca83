package cachescope.ui.shell;

import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Shelf;
import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The shipped course, the user's own lessons, and the tools, each as a card. */
public final class LibraryController {
  private static final int COLUMNS = 4;

  private final Desk desk;

  @FXML private ScrollPane scroll;
  @FXML private VBox own;
  @FXML private VBox course;
  @FXML private VBox tools;

  public LibraryController(Desk desk) {
    this.desk = desk;
  }

  @FXML
  private void initialize() {
    desk.worker("library")
        .submit(
            Shelf::course,
            shelves -> shelves.forEach(shelf -> course.getChildren().add(shelf(shelf))),
            desk::refuse);
    List<Button> cards = new ArrayList<>();
    cards.add(
        card(
            "",
            "Sandbox",
            "Register, log in, follow and edit users, and watch each request.",
            desk.workbench()::openSandbox));
    Screen.tools()
        .forEach(
            tool ->
                cards.add(card("", tool.title(), tool.summary(), () -> desk.screen().set(tool))));
    tools.getChildren().add(row("Explore", cards));
    desk.ownShelf().addListener((property, old, now) -> showOwn());
    showOwn();
  }

  private void showOwn() {
    own.getChildren().setAll(desk.ownShelf().get().map(this::shelf).stream().toList());
    Controls.present(own, !own.getChildren().isEmpty());
    scroll.setVvalue(0);
  }

  private Node shelf(Shelf shelf) {
    return row(shelf.title(), shelf.books().stream().map(this::card).toList());
  }

  private Button card(Shelf.Book book) {
    Button card =
        card(
            book.number(),
            book.title(),
            book.summary(),
            () -> desk.workbench().open(book.source()));
    card.pseudoClassStateChanged(PseudoClass.getPseudoClass("error"), book.broken());
    return card;
  }

  private static Node row(String title, List<Button> cards) {
    GridPane grid = new GridPane();
    grid.getStyleClass().add("shelf");
    for (int column = 0; column < COLUMNS; column++) {
      ColumnConstraints share = new ColumnConstraints();
      share.setPercentWidth(100.0 / COLUMNS);
      grid.getColumnConstraints().add(share);
    }
    for (int i = 0; i < cards.size(); i++) {
      grid.add(cards.get(i), i % COLUMNS, i / COLUMNS);
    }
    VBox row = new VBox(Controls.label(title, "shelf-title"), grid);
    row.getStyleClass().add("column");
    return row;
  }

  private static Button card(String number, String title, String summary, Runnable action) {
    Label digits = new Label(number);
    digits.getStyleClass().add("number");
    digits.setMinWidth(Region.USE_PREF_SIZE);
    Controls.present(digits, !number.isEmpty());
    Label name = new Label(title);
    name.getStyleClass().add("name");
    HBox heading = new HBox(digits, name);
    heading.getStyleClass().add("row");
    Label text = new Label(summary);
    text.getStyleClass().add("summary");
    VBox cover = new VBox(heading, text);
    cover.getStyleClass().add("cover");
    Button card = Controls.button("", action, "book");
    card.setGraphic(cover);
    card.setAccessibleText(title);
    card.setMinWidth(0);
    card.setPrefWidth(0);
    card.setMaxWidth(Double.MAX_VALUE);
    return card;
  }
}
