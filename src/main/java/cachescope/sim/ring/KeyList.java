package cachescope.sim.ring;

import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.sim.replay.TraceFile;
import cachescope.system.model.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;

/** Reads the text of a key a line, by the rules of {@link TraceFile}, which keeps only numbers. */
public final class KeyList {
  private static final Pattern TABLE_NAME = Pattern.compile("(?i).*\\.[ct]sv");

  private KeyList() {}

  /** Hands over each key in turn, and keeps none. */
  public static void read(Path path, Consumer<String> keys) {
    String name = path.toString();
    if (Files.isDirectory(path)) {
      throw InputException.at(name, 1, "this is a folder. Name a key list in it.");
    }
    if (TABLE_NAME.matcher(name).matches() && TraceFile.columns(path).size() > 1) {
      throw InputException.at(
          name, 1, "this is a table. Save the column of keys alone, with no header.");
    }
    try (var bytes = BOMInputStream.builder().setInputStream(Files.newInputStream(path)).get();
        var text = new BufferedReader(new InputStreamReader(bytes, UTF_8))) {
      int number = 1;
      for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
        if (line.indexOf('\0') >= 0 || line.indexOf('\uFFFD') >= 0) {
          throw InputException.at(name, number, "this is not UTF-8 text. Save it as UTF-8.");
        }
        if (!line.isBlank()) {
          keys.accept(line.strip());
        }
      }
    } catch (NoSuchFileException e) {
      throw InputException.at(name, 1, "there is no such file. Check its name and folder.");
    } catch (AccessDeniedException e) {
      throw InputException.at(name, 1, "you may not read this file. Check its permissions.");
    } catch (IOException e) {
      throw InputException.at(name, 1, "cannot read this file: " + e.getMessage());
    }
  }
}
