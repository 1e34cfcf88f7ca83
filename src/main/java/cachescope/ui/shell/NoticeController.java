package cachescope.ui.shell;

import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Notice;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/**
 * The desk's notice, over the screen. News goes by itself, and an error stays until it is closed.
 */
public final class NoticeController {
  private static final Duration NEWS_TIME = Duration.seconds(8);

  private final Desk desk;
  private final PauseTransition newsTimer = new PauseTransition(NEWS_TIME);

  @FXML private HBox notice;
  @FXML private Label noticeText;
  @FXML private Button noticeOffer;

  public NoticeController(Desk desk) {
    this.desk = desk;
  }

  @FXML
  private void initialize() {
    newsTimer.setOnFinished(event -> dismiss());
    desk.notice().addListener((property, old, now) -> show(now));
    show(desk.notice().get());
  }

  @FXML
  private void dismiss() {
    desk.notice().set(Optional.empty());
  }

  private void show(Optional<Notice> message) {
    notice.setVisible(message.isPresent());
    newsTimer.stop();
    message.ifPresent(this::tell);
  }

  private void tell(Notice message) {
    noticeText.setText(message.text());
    Controls.mark(notice, "error", message.error());
    Controls.present(noticeOffer, message.offer().isPresent());
    message
        .offer()
        .ifPresent(
            offer -> {
              noticeOffer.setText(offer.label());
              noticeOffer.setOnAction(
                  event -> {
                    dismiss();
                    offer.action().run();
                  });
            });
    if (!message.error()) {
      newsTimer.playFromStart();
    }
  }
}
