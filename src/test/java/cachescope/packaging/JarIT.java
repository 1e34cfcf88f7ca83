package cachescope.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarIT extends Shipped {
  @TempDir static Path home;

  @BeforeAll
  static void copy() throws IOException {
    Files.copy(
        Path.of("target/cachescope.jar"), Files.createDirectory(awkward(home)).resolve("app.jar"));
  }

  @Test
  void itHoldsTheWindowsNativesForThreeSystems() throws IOException {
    try (ZipFile jar = new ZipFile("target/cachescope.jar")) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("glass.dll", "libglassgtk3.so", "libglass.dylib")
          .contains(
              "com/sun/glass/ui/win/WinApplication.class",
              "com/sun/glass/ui/gtk/GtkApplication.class",
              "com/sun/glass/ui/mac/MacApplication.class");
    }
  }

  /** A Mach-O file has its processor in bytes 4 to 7, and an ELF file in bytes 18 and 19. */
  @Test
  void theNativesAreOfTheProcessorsThatItNames() throws IOException {
    try (ZipFile jar = new ZipFile("target/cachescope.jar")) {
      Properties build = new Properties();
      build.load(jar.getInputStream(jar.getEntry("cachescope.properties")));
      int mac = head(jar, "libglass.dylib").getInt(4);
      int linux = head(jar, "libglass.so").getShort(18);
      assertThat(build.getProperty("natives").split(" "))
          .containsExactly(
              "win",
              Map.of(0x3E, "linux", 0xB7, "linux-aarch64").get(linux),
              Map.of(0x01000007, "mac", 0x0100000C, "mac-aarch64").get(mac));
    }
  }

  @Test
  void onAnotherProcessorItSaysWhatToDo() throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(launcher());
    command.add(1, "-Dos.arch=riscv64");
    assertThat(run(2, command)).hasLineCount(1).contains("riscv64", "need no window");
  }

  private static ByteBuffer head(ZipFile jar, String name) throws IOException {
    return ByteBuffer.wrap(jar.getInputStream(jar.getEntry(name)).readNBytes(20))
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  @Override
  List<String> launcher() {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        // Each run is over before the optimising compiler has repaid the core that it takes.
        "-XX:TieredStopAtLevel=1",
        "-jar",
        awkward(home).resolve("app.jar").toString());
  }
}
