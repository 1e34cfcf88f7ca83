package cachescope.system.python;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Runs {@code f()} of some programs in the real Python, or in ours. An outcome is the arguments of
 * each operation, and then the result or "fault". Operations answer 1, 2, 0, 1 and so on.
 */
final class CPython {
  private CPython() {}

  /** One process runs them all. The test is skipped if there is no python3. */
  static List<String> outcomes(List<String> programs, Path folder) throws Exception {
    if (!isInstalled()) {
      abort("python3 is not on the PATH, so there is nothing to compare with");
    }
    Path in = Files.writeString(folder.resolve("programs"), String.join("\0", programs));
    Path out = folder.resolve("outcomes");
    Path log = folder.resolve("log");
    Process python =
        new ProcessBuilder(
                "python3", "src/test/resources/python/reference.py", in.toString(), out.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(python.waitFor()).as(Files.readString(log)).isZero();
    } finally {
      python.destroyForcibly();
    }
    return Files.readAllLines(out);
  }

  /** Whether the def keeps to the two operations that the real Python is given. */
  static boolean hasOperationsOf(Definition definition) {
    return definition.calls().stream()
        .map(CallSite::builtin)
        .allMatch(List.of(Builtin.CACHE_GET, Builtin.CACHE_SET)::contains);
  }

  private static boolean isInstalled() throws InterruptedException {
    try {
      return new ProcessBuilder("python3", "--version").start().waitFor() == 0;
    } catch (IOException missing) {
      return false;
    }
  }

  /** Empty if the run passed one of our limits, which Python does not have. */
  static Optional<String> ourOutcome(Program program) {
    List<String> log = new ArrayList<>();
    Host host =
        (call, frames) -> {
          log.add(new Datum.ListOf(call.arguments()).repr());
          return Datum.of(log.size() % 3);
        };
    try {
      log.add(program.run(new Invocation("f", List.of()), host).repr());
    } catch (PythonFault fault) {
      if (fault.limit()) {
        return Optional.empty();
      }
      log.add("fault");
    }
    return Optional.of(String.join(" ", log));
  }
}
