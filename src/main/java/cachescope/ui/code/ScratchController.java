package cachescope.ui.code;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Attempt;
import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.CodeBlock.Language;
import cachescope.system.python.Program;
import cachescope.system.python.Refusal;
import cachescope.ui.Desk;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.fxmisc.richtext.CodeArea;

/** Where Python and SQL are written and run in the sandbox or a what-if. Both texts are kept. */
public final class ScratchController {
  private final Desk desk;
  private final Coding coding;
  private final Latest reading;
  private final Map<Language, SourcePane> panes = new EnumMap<>(Language.class);
  private final PauseTransition pause = new PauseTransition(Duration.millis(400));
  private Language language = Language.PYTHON;

  @FXML private VBox scratchSheet;
  @FXML private StackPane overScratch;
  @FXML private ToggleButton python;
  @FXML private ToggleButton sql;
  @FXML private Label scratchProblem;
  @FXML private Label scratchHelp;

  public ScratchController(Desk desk) {
    this.desk = desk;
    coding = desk.coding();
    reading = new Latest(desk.worker("code"), desk::refuse);
    desk.onClose(pause::stop);
  }

  @FXML
  private void initialize() {
    pause.setOnFinished(event -> read());
    python.setOnAction(event -> choose(Language.PYTHON));
    sql.setOnAction(event -> choose(Language.SQL));
    scratchSheet.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
            run();
            event.consume();
          }
        });
    coding.offered().addListener((property, old, now) -> now.ifPresent(this::append));
    coding.sheet().addListener((property, old, now) -> suggest());
    choose(language);
  }

  @FXML
  private void run() {
    SourceArea source = pane().source();
    CodeBlock block = new CodeBlock(language, source.area().getText());
    pause.stop();
    desk.workbench()
        .run(
            block.text(),
            this::close,
            message -> source.mark(Optional.of(flaw(block, message)), scratchProblem));
  }

  @FXML
  private void close() {
    coding.sheet().set(Coding.Sheet.NONE);
  }

  private void choose(Language chosen) {
    language = chosen;
    python.setSelected(chosen == Language.PYTHON);
    sql.setSelected(chosen == Language.SQL);
    scratchHelp.setText(
        chosen == Language.PYTHON
            ? tr(
                "Run these defs, then start them from Controls or the console. A def replaces any"
                    + " of its name.")
            : tr("CREATE TABLE, CREATE INDEX and INSERT, with ; between them."));
    overScratch.getChildren().setAll(pane());
    pane().source().area().requestFocus();
    suggest();
    read();
  }

  private void suggest() {
    desk.workbench().place().map(coding::program).ifPresent(pane()::suggest);
  }

  private void append(CodeBlock block) {
    choose(block.language());
    CodeArea area = pane().source().area();
    // This waits for the kept text, which is on its way if the sheet is new.
    coding
        .store()
        .get(
            name(block.language()),
            kept -> {
              area.appendText(
                  (area.getText().isBlank() || block.code().isEmpty() ? "" : "\n") + block.code());
              area.requestFollowCaret();
            });
  }

  private SourcePane pane() {
    return panes.computeIfAbsent(language, this::make);
  }

  private SourcePane make(Language of) {
    SourcePane pane =
        new SourcePane(desk, "scratch", of == Language.PYTHON ? LineKind.PYTHON : LineKind.SQL);
    CodeArea area = pane.source().area();
    area.setAccessibleText(tr("Your code"));
    area.setEditable(false);
    coding
        .store()
        .get(
            name(of),
            kept -> {
              pane.source().load(kept.map(KeptCode::code).orElseGet(() -> sample(of)));
              area.setEditable(true);
              area.textProperty()
                  .addListener(
                      (property, old, text) -> {
                        coding.store().put(name(of), new KeptCode(KeptCode.Status.EDITED, text));
                        pause.playFromStart();
                      });
            });
    return pane;
  }

  /** SQL is judged only when it runs, as what it may say depends on the tables. */
  private void read() {
    SourceArea source = pane().source();
    String text = language == Language.PYTHON ? source.area().getText() : "";
    reading.run(() -> refusal(text), found -> source.mark(found, scratchProblem));
  }

  private static Optional<Attempt.Flaw> refusal(String code) {
    try {
      Program.EMPTY.with(code, 1);
      return Optional.empty();
    } catch (Refusal refusal) {
      return Optional.of(new Attempt.Flaw(refusal.line(), refusal.getMessage()));
    }
  }

  /** The workbench counts the block's fence as a line. */
  private static Attempt.Flaw flaw(CodeBlock block, String message) {
    for (int line = 0; line <= block.code().lines().count(); line++) {
      String place = tr("Line {0}: ", line + 1);
      if (message.startsWith(place)) {
        return new Attempt.Flaw(line, message.substring(place.length()));
      }
    }
    return new Attempt.Flaw(0, message);
  }

  private static String name(Language of) {
    return "sandbox " + of.word();
  }

  private static String sample(Language of) {
    return switch (of) {
      case PYTHON ->
          """
          def like(key):
              n = cache.get(key) or 0
              cache.set(key, n + 1)

          def all_counted(key):
              return cache.get(key) == len(replies)
          """;
      case SQL ->
          """
          CREATE TABLE tickets (id INT PRIMARY KEY, seats INT);
          INSERT INTO tickets VALUES (1, 1);
          """;
    };
  }
}
