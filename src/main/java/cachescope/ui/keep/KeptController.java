package cachescope.ui.keep;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.Stores;
import cachescope.ui.control.Controls;
import cachescope.ui.editor.Manuscript;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Trial;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.apache.commons.lang3.StringUtils;

/**
 * The bars under the top bar: what went wrong in the data folder, and the unsaved work on offer.
 * They wait for the user without asking anything of them, and keep out of a presentation.
 */
public final class KeptController {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());
  private static final int LONGEST_TITLE = 48;

  /** A piece of work of any kind. */
  private record Offer(
      UUID id,
      String title,
      Instant changed,
      Runnable restore,
      Runnable discard,
      Runnable putBack) {}

  private final Desk desk;
  private final Stores stores;

  @FXML private Pane bars;
  @FXML private Pane warnings;
  @FXML private Pane offers;
  @FXML private Label offerCount;
  @FXML private ComboBox<Offer> offer;
  @FXML private Button discardAll;

  public KeptController(Desk desk) {
    this.desk = desk;
    this.stores = desk.stores();
  }

  @FXML
  private void initialize() {
    Controls.offer(
        offer,
        List.of(),
        it ->
            StringUtils.abbreviate(it.title(), "…", LONGEST_TITLE)
                + " · "
                + WHEN.format(it.changed()),
        it -> {});
    WarningBars troubles = new WarningBars(stores.data(), warnings);
    follow(troubles::show, stores.data().warnings(), stores.data().saver().trouble());
    desk.options().presenting().addListener((property, old, on) -> Controls.present(bars, !on));
    Controls.present(offers, false);
    Controls.holdBack(offers);
    desk.screen()
        .addListener(
            (property, old, now) -> {
              if (now == Screen.EDITOR && !stores.drafts().offered().get().isEmpty()) {
                recall();
              }
            });
    follow(this::show, stores.trials().offered(), stores.drafts().offered());
  }

  /** Brings back an offer that was put off. */
  public void recall() {
    stores.trials().look();
    stores.drafts().look();
    Controls.present(offers, !offer.getItems().isEmpty());
  }

  /** Whether no work is on offer, shown or put off. */
  public BooleanBinding nothingKept() {
    return Bindings.isEmpty(offer.getItems());
  }

  @FXML
  private void restore() {
    Optional.ofNullable(offer.getValue()).ifPresent(it -> it.restore().run());
  }

  @FXML
  private void discard() {
    Optional.ofNullable(offer.getValue())
        .ifPresent(it -> discard(List.of(it), tr("Discarded: {0}", it.title())));
  }

  @FXML
  private void discardAll() {
    discard(List.copyOf(offer.getItems()), tr("All the kept work is discarded."));
  }

  @FXML
  private void later() {
    Controls.present(offers, false);
  }

  /**
   * Shows something now, and at each change. The stores outlive the desk, so it lets go of them.
   */
  private void follow(Runnable show, Observable... sources) {
    InvalidationListener listener = property -> show.run();
    for (Observable source : sources) {
      source.addListener(listener);
      desk.onClose(() -> source.removeListener(listener));
    }
    show.run();
  }

  private void discard(List<Offer> unwanted, String news) {
    unwanted.forEach(it -> it.discard().run());
    desk.tell(
        Notice.news(news).offering(tr("Undo"), () -> unwanted.forEach(it -> it.putBack().run())));
  }

  private void show() {
    List<Offer> all =
        Stream.concat(
                offersOf(stores.trials(), Trial::title, desk.workbench()::restore),
                offersOf(stores.drafts(), it -> tr("Draft of {0}", it.name()), this::edit))
            .sorted(Comparator.comparing(Offer::changed).reversed())
            .toList();
    List<UUID> before = offer.getItems().stream().map(Offer::id).toList();
    List<UUID> now = all.stream().map(Offer::id).toList();
    if (!now.equals(before)) {
      offer.getItems().setAll(all);
      offer.getSelectionModel().selectFirst();
      offerCount.setText(
          trn(
              all.size(),
              "{0} piece of unsaved work was kept:",
              "{0} pieces of unsaved work were kept:"));
    }

    Controls.present(discardAll, all.size() > 1);
    Controls.present(offers, !all.isEmpty() && (offers.isVisible() || !before.containsAll(now)));
  }

  private void edit(Drawer.Piece<Manuscript> draft) {
    desk.screen().set(Screen.EDITOR);
    desk.notice().set(Optional.empty());
    desk.editing().takeUp(draft.work());
  }

  private static <T> Stream<Offer> offersOf(
      Drawer<T> drawer, Function<T, String> title, Consumer<Drawer.Piece<T>> restore) {
    return drawer.offered().get().stream()
        .map(
            piece ->
                new Offer(
                    piece.id(),
                    title.apply(piece.work()),
                    piece.changed(),
                    () -> restore.accept(piece),
                    () -> drawer.remove(piece.id()),
                    () -> drawer.putBack(piece)));
  }
}
