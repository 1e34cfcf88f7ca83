package cachescope.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.util.Subscription;

/** The computer's screens. */
public interface Displays {
  /** The bounds of each, the main one first. Screens that mirror each other are one. */
  List<Rectangle2D> bounds();

  /** Calls back when a screen is plugged in or out, until the subscription is ended. */
  Subscription watch(Runnable changed);

  /** Those that JavaFX knows. It is not asked until they are needed. */
  static Displays system() {
    return new Displays() {
      @Override
      public List<Rectangle2D> bounds() {
        List<Rectangle2D> apart = new ArrayList<>();
        Stream.concat(
                Stream.of(javafx.stage.Screen.getPrimary()),
                javafx.stage.Screen.getScreens().stream())
            .map(javafx.stage.Screen::getBounds)
            .forEach(
                area -> {
                  if (apart.stream().noneMatch(other -> holdsMiddle(other, area))) {
                    apart.add(area);
                  }
                });
        return apart;
      }

      @Override
      public Subscription watch(Runnable changed) {
        return javafx.stage.Screen.getScreens().subscribe(changed);
      }
    };
  }

  private static boolean holdsMiddle(Rectangle2D outer, Rectangle2D inner) {
    return outer.contains(
        inner.getMinX() + inner.getWidth() / 2, inner.getMinY() + inner.getHeight() / 2);
  }
}
