package cachescope.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Theme;
import cachescope.system.model.Lang;
import cachescope.ui.stage.Fonts;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.paint.Color;

/** The stylesheets, in the stage's own colours, and type that grows with the window. */
final class Look {
  /** The smallest style is 0.93 of this, which is 13 px. */
  private static final double LEAST_FONT = 14;

  /** Below this width the stage needs the room more. */
  private static final double NARROW = 1340;

  private Look() {}

  static void dress(Scene scene, ObservableValue<Theme> theme) {

    apply(scene, theme.getValue());
    theme.addListener(
        (property, old, now) -> {
          choose(now);
          apply(scene, now);
        });
    scene.getRoot().getStyleClass().add(Lang.current().word());
    String family =
        Fonts.familyFor(Lang.current().title())
            .map(name -> "-fx-font-family: '" + name + "';")
            .orElse("");
    scene
        .getRoot()
        .styleProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    family
                        + "-fx-font-size: "
                        + Math.round(
                            Math.max(
                                scene.getWidth() < NARROW ? LEAST_FONT - 1 : LEAST_FONT,
                                Math.min(scene.getWidth() / 104, scene.getHeight() / 58)))
                        + "px;",
                scene.widthProperty(),
                scene.heightProperty()));
  }

  /** Call it before the first control is made, which would otherwise load the default look. */
  static void choose(Theme theme) {
    Application.setUserAgentStylesheet(
        theme == Theme.LIGHT
            ? new PrimerLight().getUserAgentStylesheetBSS()
            : new PrimerDark().getUserAgentStylesheetBSS());
  }

  private static void apply(Scene scene, Theme theme) {
    scene.setFill(Color.web(String.format(Locale.ROOT, "#%06x", Ink.PAPER.rgb(theme))));
    String inks =
        Stream.of(Ink.values())
            .map(
                ink ->
                    String.format(
                        Locale.ROOT,
                        "-ink-%s: #%06x;",
                        ink.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                        ink.rgb(theme)))
            .collect(Collectors.joining("", ".root {", "}"));
    scene
        .getStylesheets()
        .setAll(
            "data:text/css;base64," + Base64.getEncoder().encodeToString(inks.getBytes(UTF_8)),
            Objects.requireNonNull(Look.class.getResource("/css/app.css")).toExternalForm());
  }
}
