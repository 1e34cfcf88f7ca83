package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.system.model.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads a small text file as Notepad saves it: UTF-8 with or without a mark, or UTF-16. */
public final class TextFile {
  private TextFile() {}

  /** A byte that is not text becomes U+FFFD. Messages call the file {@code name}. */
  public static String read(Path path, String name, int mostKilobytes) {
    try (InputStream raw = Files.newInputStream(path);
        BOMInputStream in =
            BOMInputStream.builder()
                .setInputStream(raw)
                .setByteOrderMarks(
                    ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
      byte[] bytes = in.readNBytes(mostKilobytes * 1024 + 1);
      if (bytes.length > mostKilobytes * 1024) {
        throw InputException.at(
            name,
            1,
            tr("the file is larger than the limit of {0} KB. Is it the right one?", mostKilobytes));
      }
      return new String(bytes, in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8);
    } catch (NoSuchFileException e) {
      throw InputException.at(
          name, 1, tr("there is no such file. Check the name, and the folder that you are in."));
    } catch (IOException e) {
      throw InputException.at(
          name,
          1,
          tr(
              "the file cannot be read ({0}). Check its permissions.",
              String.valueOf(e.getMessage())));
    }
  }
}
