package cachescope.ui.sandbox;

import static cachescope.system.model.Messages.tr;

import cachescope.live.MemcachedServer;
import cachescope.system.model.CacheLocation;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Showing;
import java.util.Optional;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;

/** The switch that opens the sandbox's cache to memcached clients. */
public final class ServerController {
  private final Desk desk;
  private Optional<MemcachedServer> server = Optional.empty();

  @FXML private VBox serverForm;
  @FXML private ToggleSwitch serve;
  @FXML private TextField port;
  @FXML private Label status;
  @FXML private Label realCache;

  public ServerController(Desk desk) {
    this.desk = desk;
  }

  @FXML
  private void initialize() {
    port.disableProperty().bind(serve.selectedProperty());
    serve.selectedProperty().addListener((property, old, on) -> turn(on));
    desk.onClose(() -> turn(false));
    desk.workbench().watch(this::show);
    turn(false);
  }

  /** On real memcached there is nothing to serve: a client can talk to that itself. */
  private void show(Showing now) {
    Optional<CacheLocation> real =
        desk.workbench()
            .backend()
            .get()
            .memcached()
            .flatMap(servers -> now.place().state().settings().memcached());
    Controls.present(serverForm, now.mode() == Showing.Mode.SANDBOX && real.isEmpty());
    Controls.present(realCache, real.isPresent());
    real.ifPresent(
        it ->
            realCache.setText(
                tr("The cache is {0}. Each key there starts with {1}", it.title(), it.prefix())));
  }

  private void turn(boolean on) {
    server.ifPresent(MemcachedServer::close);
    server = Optional.empty();
    status.setText(
        tr(
            "Off. When it is on, telnet or any memcached client on this computer can use the"
                + " cache."));
    if (on) {
      try {
        MemcachedServer started = MemcachedServer.start(portNumber(), desk.workbench().storage());
        server = Optional.of(started);
        status.setText(
            tr(
                "Try: telnet {0} {1}\nEntries expire by the simulated clock.",
                MemcachedServer.HOST, started.port()));
      } catch (InputException e) {
        desk.refuse(e.getMessage());
        Platform.runLater(() -> serve.setSelected(false));
      }
    }
  }

  private int portNumber() {
    String text = port.getText().strip();
    if (!text.matches("[0-9]{1,5}")) {
      throw new InputException(
          tr(
              "{0} is not a port. Use a number from 1 to 65535, or 0 for any that is free.",
              Choices.quote(text)));
    }
    return Integer.parseInt(text);
  }
}
