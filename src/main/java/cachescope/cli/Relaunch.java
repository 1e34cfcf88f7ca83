package cachescope.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * A jar cannot choose Java's options, and with the usual ones its window takes over half as long
 * again to open. So it starts a second Java that has the packaged app's, and waits for that.
 */
final class Relaunch {
  private Relaunch() {}

  /**
   * Runs the window in a second Java if this one is a bare {@code java -jar}, and gives its exit
   * status. Options that the user has chosen are left to stand.
   */
  static OptionalInt window() throws InterruptedException {
    String jar = System.getProperty("java.class.path", "");
    if (!jar.equals(System.getProperty("sun.java.command"))
        || !ManagementFactory.getRuntimeMXBean().getInputArguments().isEmpty()) {
      return OptionalInt.empty();
    }
    List<String> command = new ArrayList<>(WindowOptions.all());
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("--enable-native-access=ALL-UNNAMED", "-cp", jar, Relaunch.class.getName()));
    try {
      return OptionalInt.of(
          new ProcessBuilder(command)
              .inheritIO()
              .redirectInput(ProcessBuilder.Redirect.PIPE)
              .start()
              .waitFor());
    } catch (IOException e) {
      // Where no program may be started, this Java opens the window itself.
      return OptionalInt.empty();
    }
  }

  /** The second Java. It ends with the first, however that is killed, as its input then closes. */
  public static void main(String[] args) {
    new Thread(Relaunch::exitWithInput, "first Java").start();
    Main.main(args);
  }

  private static void exitWithInput() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      // A broken pipe means the same.
    }
    System.exit(1);
  }
}
