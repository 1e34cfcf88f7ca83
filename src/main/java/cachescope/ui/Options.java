package cachescope.ui;

import cachescope.diagram.drawing.Theme;
import cachescope.system.model.Lang;
import cachescope.ui.keep.SettingsFile;
import cachescope.ui.model.Preferences;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The window's preferences as properties, saved whenever one changes. */
public final class Options {
  private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
  private final BooleanProperty reducedMotion = new SimpleBooleanProperty();
  private final ObjectProperty<Optional<Lang>> lang = new SimpleObjectProperty<>(Optional.empty());
  private final BooleanProperty commands = new SimpleBooleanProperty();
  private final BooleanProperty presenting = new SimpleBooleanProperty();

  Options(SettingsFile settings) {
    theme.set(settings.current().theme());
    reducedMotion.set(settings.current().reducedMotion());
    lang.set(settings.current().lang());
    theme.addListener(
        (property, old, now) ->
            settings.change(
                it -> new Preferences(now, it.reducedMotion(), it.lang(), it.commands())));
    reducedMotion.addListener(
        (property, old, now) ->
            settings.change(it -> new Preferences(it.theme(), now, it.lang(), it.commands())));
    lang.addListener(
        (property, old, now) ->
            settings.change(
                it -> new Preferences(it.theme(), it.reducedMotion(), now, it.commands())));
    commands.set(settings.current().commands());
    commands.addListener(
        (property, old, now) ->
            settings.change(it -> new Preferences(it.theme(), it.reducedMotion(), it.lang(), now)));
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

  /** Whether the user has unfolded the lessons' commands and controls. */
  public BooleanProperty commands() {
    return commands;
  }

  /** Whether the stage has the whole screen. It is not saved. */
  public BooleanProperty presenting() {
    return presenting;
  }
}
