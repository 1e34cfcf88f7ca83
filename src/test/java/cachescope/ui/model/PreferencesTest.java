package cachescope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.diagram.drawing.Theme;
import cachescope.system.model.Lang;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferencesTest {
  @TempDir Path folder;

  @Test
  void format1OpensWhole() throws IOException {
    Files.writeString(
        folder.resolve("settings.properties"),
        "format=2\ntheme=dark\nreduced-motion=true\nlang=zh\n");
    assertThat(Preferences.read(folder))
        .isEqualTo(new Preferences(Theme.DARK, true, Optional.of(Lang.ZH)));
  }

  @Test
  void unfoldedCommandsAreKept() {
    Preferences unfolded = new Preferences(Theme.DARK, false, Optional.empty(), true);
    unfolded.write(folder);

    assertThat(Preferences.stored(folder)).isEqualTo(new Preferences.Stored(unfolded, 2, false));
  }

  @Test
  void aDamagedFileIsNamed() throws IOException {
    Files.write(folder.resolve("settings.properties"), new byte[] {(byte) 0xff, (byte) 0xfe, 0});
    assertThatThrownBy(() -> Preferences.read(folder))
        .hasMessageContaining("settings.properties:1: ");
  }
}
