package cachescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** How a Java of its own ended, for what a running one cannot change: its heap, or its locale. */
record ChildJvm(int status, String out, String err) {
  /** It prints to pipes, as Windows may hold a file for a moment after its writer has ended. */
  static ChildJvm run(Path folder, List<String> options, Class<?> main, String... args)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Djava.awt.headless=true", "-XX:+UseSerialGC"));
    command.addAll(options);
    command.add(main.getName());
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("CLASSPATH", classPath());
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA_(TOOL_)?OPTIONS"));
    Process process = builder.start();
    try {
      Future<String> out = drain(process.getInputStream());
      Future<String> err = drain(process.getErrorStream());
      return new ChildJvm(process.waitFor(), out.get(), err.get());
    } catch (ExecutionException e) {
      throw new IOException(e.getCause());
    } finally {
      process.destroyForcibly();
    }
  }

  /** Under Wine, {@code readAllBytes} fails on standard error, as it asks a pipe for its length. */
  private static Future<String> drain(InputStream pipe) {
    FutureTask<String> text = new FutureTask<>(() -> IOUtils.toString(pipe, UTF_8));
    new Thread(text).start();
    return text;
  }

  private static String classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(entry -> new File(entry).getAbsolutePath())
        .collect(Collectors.joining(File.pathSeparator));
  }
}
