package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.exercise.Roster;
import cachescope.system.model.InputException;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Job;
import cachescope.ui.model.Worker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The class: a roster's text, typed or from a file, and the choice of its column of ids. */
public final class RosterBox extends VBox {
  private final TextArea text = new TextArea();
  private final ComboBox<String> column = new ComboBox<>();
  private final Label account = Controls.label("", "muted", "small");
  private Optional<Path> file = Optional.empty();
  private Optional<String> chosen = Optional.empty();
  private boolean offering;

  /** What a text came to: its columns, the one that was read, and a sentence on either. */
  private record Reading(List<String> columns, Optional<String> column, String words) {}

  public RosterBox() {
    getStyleClass().add("column");
    text.setId("roster");
    text.setPrefRowCount(2);
    text.setAccessibleHelp(tr("Student ids"));
    text.setPromptText(tr("Choose a roster, or type an id a line."));
    setVgrow(text, Priority.ALWAYS);
    column.setId("idColumn");
    column.setPromptText(tr("The column of ids"));
    column.setAccessibleHelp(tr("The column of ids"));
    account.setId("rosterAccount");
  }

  /** {@code changed} is told whenever the class may have become another. */
  void start(Desk desk, Worker worker, Runnable changed) {
    Job reading = new Job(worker);
    Runnable read =
        () -> {
          String name = name();
          String typed = text.getText();
          Optional<String> named = chosen;
          reading.start(progress -> read(name, typed, named), this::show, desk::refuse);
          changed.run();
        };
    text.textProperty().addListener((property, old, now) -> read.run());
    column
        .valueProperty()
        .addListener(
            (property, old, now) -> {
              if (!offering) {
                chosen = Optional.ofNullable(now);
                read.run();
              }
            });
    Button open = Controls.button(tr("Choose a roster…"), () -> open(desk, worker));
    open.setId("chooseRoster");
    open.setMinWidth(USE_PREF_SIZE);
    HBox buttons = new HBox(open, column);
    buttons.getStyleClass().add("row");
    getChildren().setAll(text, account, buttons);
    show(new Reading(List.of(), Optional.empty(), ""));
  }

  /** Reads the class as it now stands, on any thread. There is none if the text is blank. */
  Supplier<Optional<Roster>> roster() {
    String name = name();
    String typed = text.getText();
    Optional<String> named = chosen;
    return () -> typed.isBlank() ? Optional.empty() : Optional.of(Roster.parse(name, typed, named));
  }

  List<Path> files() {
    return file.stream().toList();
  }

  private String name() {
    return file.map(it -> String.valueOf(it.getFileName())).orElse(tr("Student ids"));
  }

  private void open(Desk desk, Worker worker) {
    desk.chooser()
        .open(tr("Open a roster"), List.of("*.csv", "*.txt", "*.tsv"))
        .ifPresent(
            path ->
                worker.submit(
                    () -> Roster.text(path).replaceAll("\r\n?", "\n"),
                    read -> {
                      file = Optional.of(path);
                      chosen = Optional.empty();
                      text.setText(read);
                    },
                    desk::refuse));
  }

  private static Reading read(String name, String text, Optional<String> named) {
    List<String> columns = new ArrayList<>();
    try {
      if (text.isBlank()) {
        return new Reading(columns, Optional.empty(), "");
      }
      columns.addAll(Roster.columns(name, text));
      Roster roster = Roster.parse(name, text, named);
      return new Reading(columns, Optional.of(roster.columnName()), roster.account());
    } catch (InputException e) {
      return new Reading(columns, named.filter(columns::contains), "✗ " + e.getMessage());
    }
  }

  private void show(Reading reading) {
    offering = true;
    if (!column.getItems().equals(reading.columns())) {
      column.getItems().setAll(reading.columns());
    }
    column.setValue(reading.column().orElse(null));
    offering = false;
    Controls.present(column, reading.columns().size() > 1 || chosen.isPresent());
    Controls.say(account, reading.words());
  }
}
