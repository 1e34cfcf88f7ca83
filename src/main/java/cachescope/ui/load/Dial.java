package cachescope.ui.load;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;
import javafx.beans.InvalidationListener;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A named slider over a few round values. A drag counts once, when it ends. */
public final class Dial extends VBox {
  private final Label title = new Label();
  private final Label value = new Label();
  private final Slider slider = new Slider();

  private List<Double> stops = List.of();

  public Dial() {
    Region gap = new Region();
    HBox.setHgrow(gap, Priority.ALWAYS);
    value.getStyleClass().add("strong");
    title.setLabelFor(slider);
    slider.setMajorTickUnit(1);
    slider.setMinorTickCount(0);
    slider.setBlockIncrement(1);
    slider.setSnapToTicks(true);
    getChildren().addAll(new HBox(title, gap, value), slider);
  }

  public String getTitle() {
    return title.getText();
  }

  public void setTitle(String text) {
    title.setText(text);
  }

  void offer(
      List<Double> stops, double first, DoubleFunction<String> words, DoubleConsumer chosen) {
    this.stops = stops;
    slider.setMax(stops.size() - 1);
    slider.setValue(stops.indexOf(first));
    DoubleSupplier nearest = () -> stops.get((int) Math.round(slider.getValue()));
    value
        .textProperty()
        .bind(slider.valueProperty().map(position -> words.apply(nearest.getAsDouble())));
    InvalidationListener settled =
        observable -> {
          double stop = nearest.getAsDouble();
          if (!slider.isValueChanging()) {
            chosen.accept(stop);
          }
        };
    slider.valueProperty().addListener(settled);
    slider.valueChangingProperty().addListener(settled);
  }

  void choose(double stop) {
    slider.setValue(stops.indexOf(stop));
  }

  /** Goes to the next value, and from the last to the first. */
  void cycle() {
    if (!isDisabled()) {
      slider.setValue((double) ((Math.round(slider.getValue()) + 1) % stops.size()));
    }
  }
}
