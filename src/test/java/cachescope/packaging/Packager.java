package cachescope.packaging;

import cachescope.cli.Main;
import cachescope.cli.WindowOptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;

/** Builds {@code target/app}: a folder that needs no Java and, on Debian and its kin, a package. */
public final class Packager {
  private static final Path OUT = Path.of("target/app");
  private static final Path WORK = Path.of("target/packaging");
  private static final String NAME = SystemUtils.IS_OS_LINUX ? "cachescope" : "CacheScope";

  private static final String COMMANDS = "cachescope-cli";

  /** JavaFX loads these by name as it starts, where jpackage cannot see it. */
  private static final String DEPENDS =
      "libgtk-3-0 | libgtk-3-0t64, libpangoft2-1.0-0, libfontconfig1, libxtst6, fonts-wqy-microhei"
          + " | fonts-noto-cjk";

  private Packager() {}

  /** The folder that is the whole app. */
  public static Path image() {
    return OUT.resolve(SystemUtils.IS_OS_MAC ? NAME + ".app" : NAME);
  }

  /** The program in that folder which opens the window. */
  public static String launcher() {
    return program(NAME);
  }

  /** The one for the commands. */
  static String commands() {
    return program(COMMANDS);
  }

  private static String program(String name) {
    return SystemUtils.IS_OS_WINDOWS
        ? name + ".exe"
        : (SystemUtils.IS_OS_MAC ? "Contents/MacOS/" : "bin/") + name;
  }

  /** The argument is the version. */
  public static void main(String[] args) throws IOException, InterruptedException {
    FileUtils.deleteDirectory(OUT.toFile());
    FileUtils.deleteDirectory(WORK.toFile());
    Files.createDirectories(WORK);
    Path runtime = new LinkedRuntime(Path.of("target/cachescope.jar"), WORK).build();
    Path notices = Files.createDirectories(runtime.resolve("legal/" + LinkedRuntime.MODULE));
    FileUtils.copyDirectory(new File("target/classes/META-INF/cachescope"), notices.toFile());
    List<String> common =
        List.of(
            "--name",
            NAME,
            "--app-version",
            args[0],
            "--description",
            "Teaches databases and caches by animating a real user system",
            "--vendor",
            "The CacheScope authors",
            "--copyright",
            "2026 The CacheScope authors",
            "--icon",
            "packaging/icon."
                + (SystemUtils.IS_OS_WINDOWS ? "ico" : SystemUtils.IS_OS_MAC ? "icns" : "png"),
            "--dest",
            OUT.toString());
    buildImage(common, runtime);
    if (SystemUtils.IS_OS_LINUX) {
      for (String program : List.of(launcher(), commands())) {
        // Writing into the file keeps its permission to run.
        Files.write(image().resolve(program), Files.readAllBytes(Path.of("packaging/launcher.sh")));
      }
    }
    System.out.println("Built " + image());
    if (SystemUtils.IS_OS_LINUX && Files.exists(Path.of("/etc/debian_version"))) {
      buildDeb(common);
      System.out.println("Built a .deb in " + OUT);
    }
  }

  private static void buildImage(List<String> common, Path runtime)
      throws IOException, InterruptedException {
    List<String> args = new ArrayList<>(common);
    args.addAll(List.of("--type", "app-image", "--runtime-image", runtime.toString()));
    args.addAll(List.of("--module", LinkedRuntime.MODULE + "/" + Main.class.getName()));
    WindowOptions.all().forEach(option -> args.addAll(List.of("--java-options", option)));
    args.addAll(List.of("--java-options", "--enable-native-access=" + LinkedRuntime.MODULE));
    args.addAll(List.of("--add-launcher", COMMANDS + "=packaging/commands.properties"));
    Tools.run("jpackage", args);
  }

  private static void buildDeb(List<String> common) throws IOException, InterruptedException {
    List<String> args = new ArrayList<>(common);
    args.addAll(
        List.of(
            "--type", "deb",
            "--app-image", image().toString(),
            "--license-file", "LICENSE",
            "--resource-dir", "packaging/deb",
            "--linux-package-deps", DEPENDS,
            "--linux-app-category", "education"));
    args.add("--linux-shortcut");
    ProcessBuilder jpackage =
        Tools.command(Path.of(System.getProperty("java.home")), "jpackage", args);
    // The default level takes minutes, for a package that is a sixth smaller.
    jpackage.environment().put("DPKG_DEB_COMPRESSOR_LEVEL", "1");
    Tools.run(jpackage);
  }
}
