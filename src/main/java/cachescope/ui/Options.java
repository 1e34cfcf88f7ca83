package cachescope.ui;

import cachescope.diagram.drawing.Theme;
import cachescope.system.model.InputException;
import cachescope.system.model.Lang;
import cachescope.ui.model.Preferences;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;

/** The window's preferences as properties, saved whenever one changes. */
public final class Options {
  private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
  private final BooleanProperty reducedMotion = new SimpleBooleanProperty();
  private final ObjectProperty<Optional<Lang>> lang = new SimpleObjectProperty<>(Optional.empty());
  private final BooleanProperty presenting = new SimpleBooleanProperty();

  Options(Path folder, Consumer<String> trouble) {
    try {
      Preferences saved = Preferences.read(folder);
      theme.set(saved.theme());
      reducedMotion.set(saved.reducedMotion());
      lang.set(saved.lang());
    } catch (InputException e) {
      trouble.accept(e.getMessage());
    }
    ChangeListener<Object> save =
        (property, old, now) -> {
          try {
            new Preferences(theme.get(), reducedMotion.get(), lang.get()).write(folder);
          } catch (InputException e) {
            trouble.accept(e.getMessage());
          }
        };
    theme.addListener(save);
    reducedMotion.addListener(save);
    lang.addListener(save);
  }

  public ObjectProperty<Theme> theme() {
    return theme;
  }

  /** Whether each picture takes the place of the last at once. */
  public BooleanProperty reducedMotion() {
    return reducedMotion;
  }

  /** Empty to follow the system. */
  public ObjectProperty<Optional<Lang>> lang() {
    return lang;
  }

  /** Whether the stage has the whole screen. It is not saved. */
  public BooleanProperty presenting() {
    return presenting;
  }
}
