package cachescope.packaging;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javafx.css.Stylesheet;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * A Java runtime with the whole app linked into it as one module, and an archive of its classes
 * already parsed and verified (CDS). On JDK 17 an archive of a jar's classes is void once the jar
 * has been moved or unzipped; that of a runtime's own is not.
 */
final class LinkedRuntime {
  static final String MODULE = "cachescope";

  private static final List<String> JDK_MODULES =
      List.of(
          "java.desktop",
          "java.logging",
          "java.management",
          "java.naming",
          "java.scripting",
          "java.security.sasl",
          "java.sql",
          "jdk.charsets",
          "jdk.jfr",
          "jdk.management",
          "jdk.net",
          "jdk.unsupported");

  /** A module may look up only the services that it declares. */
  private static final List<String> SERVICES =
      List.of("org.slf4j.spi.SLF4JServiceProvider", "org.apache.commons.logging.LogFactory");

  /** The rehearsal has no display, so it cannot find the classes that open a real window. */
  private static final Pattern WINDOWING =
      Pattern.compile("com/sun/(glass/ui|prism|javafx/tk/quantum)/(?!.*/shader/).*\\.class");

  private final Path jar;
  private final Path work;

  LinkedRuntime(Path jar, Path work) {
    this.jar = jar;
    this.work = work;
  }

  /** Returns the runtime's folder. */
  Path build() throws IOException, InterruptedException {
    Path runtime = work.resolve("runtime");
    Path module = Files.copy(jar, work.resolve(MODULE + ".jar"));
    Path natives = Files.createDirectories(work.resolve("natives"));
    Path descriptor = describe(module);
    try (FileSystem zip = FileSystems.newFileSystem(module);
        DirectoryStream<Path> libraries =
            Files.newDirectoryStream(zip.getPath("/"), "*.{so,dll,dylib}")) {
      for (Path library : libraries) {
        String name = library.getFileName().toString();
        if (name.endsWith(System.mapLibraryName("").replace("lib.", "."))) {
          Files.copy(library, natives.resolve(name));
        }
        Files.delete(library);
      }
      Files.copy(descriptor, zip.getPath("module-info.class"));
      compileStylesheets(zip.getPath("css"), "*.css");
      compileStylesheets(zip.getPath("org/controlsfx/control"), "segmentedbutton.css");
    }
    Tools.run(
        "jlink",
        "--module-path=" + module,
        "--add-modules=" + MODULE,
        "--no-header-files",
        "--no-man-pages",
        "--output=" + runtime);
    // Where JavaFX looks first. From a jar it would have to unpack them in the user's home.
    PathUtils.copyDirectory(
        natives, runtime.resolve(SystemUtils.IS_OS_WINDOWS ? "bin/javafx" : "lib"));
    Tools.run(
        Tools.command(
            runtime,
            "java",
            List.of(
                "-Xshare:dump", "-XX:SharedClassListFile=" + listClasses(), "--module", MODULE)));
    return runtime;
  }

  /** JavaFX reads a {@code .bss} that stands beside a {@code .css}, and then parses nothing. */
  private void compileStylesheets(Path folder, String glob) throws IOException {
    try (DirectoryStream<Path> sheets = Files.newDirectoryStream(folder, glob)) {
      for (Path sheet : sheets) {
        Path text = Files.copy(sheet, work.resolve(sheet.getFileName().toString()));
        String name = PathUtils.getBaseName(text) + ".bss";
        Stylesheet.convertToBinary(text.toFile(), work.resolve(name).toFile());
        Files.move(work.resolve(name), folder.resolve(name));
      }
    }
  }

  private Path describe(Path module) throws IOException, InterruptedException {
    ModuleDescriptor found = ModuleFinder.of(module).findAll().iterator().next().descriptor();
    List<String> lines = new ArrayList<>(List.of("open module " + MODULE + " {"));
    JDK_MODULES.forEach(name -> lines.add("requires " + name + ";"));
    SERVICES.forEach(name -> lines.add("uses " + name + ";"));
    found
        .provides()
        .forEach(
            it ->
                lines.add(
                    "provides "
                        + it.service()
                        + " with "
                        + String.join(", ", it.providers())
                        + ";"));
    lines.add("}");
    Path source = Files.write(work.resolve("module-info.java"), lines);
    Tools.run(
        "javac", "--patch-module", MODULE + "=" + module, "-d", work.toString(), source.toString());
    return work.resolve("module-info.class");
  }

  private Path listClasses() throws IOException, InterruptedException {
    Path list = work.resolve("classes.txt");
    ProcessBuilder rehearsal =
        Tools.command(
            Path.of(System.getProperty("java.home")),
            "java",
            List.of(
                "-XX:DumpLoadedClassList=" + list,
                "-Dglass.platform=Monocle",
                "-Dmonocle.platform=Headless",
                "-Dheadless.geometry=1920x1080-32",
                "-Dprism.order=sw",
                "-cp",
                jar + File.pathSeparator + System.getProperty("java.class.path"),
                Rehearsal.class.getName()));
    rehearsal.environment().put("CACHESCOPE_DATA", work.resolve("data").toString());
    Tools.run(rehearsal);
    Set<String> lines = new LinkedHashSet<>();
    // Later JDKs number each class, and name its source, after its name.
    Files.readAllLines(list).forEach(line -> lines.add(line.replaceFirst(" id: .*", "")));
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      zip.stream()
          .map(ZipEntry::getName)
          .filter(WINDOWING.asMatchPredicate())
          .forEach(name -> lines.add(FilenameUtils.removeExtension(name)));
    }
    return Files.write(list, lines);
  }
}
