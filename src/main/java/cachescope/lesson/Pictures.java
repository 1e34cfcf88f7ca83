package cachescope.lesson;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.system.model.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the pictures of one lesson, from in or below its own folder and from nowhere else. */
final class Pictures {
  private static final int LARGEST_MEGABYTES = 8;
  private static final int MEGABYTES_IN_ALL = 32;
  private static final int MOST_MEGAPIXELS = 16;
  private static final int LONGEST_SIDE = 8192;

  /** An address or a drive, as in "https:" and "C:", or the root of a disk. */
  private static final Pattern ELSEWHERE = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|/");

  private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

  private final Optional<Path> folder;
  private final Map<Path, ByteBuffer> read = new HashMap<>();
  private long bytesInAll;

  /** {@code lesson} is the lesson's file, if it has one. */
  Pictures(Optional<Path> lesson) {
    folder = lesson.map(path -> path.toAbsolutePath().getParent());
  }

  Block.Picture read(String name, String alt) {
    Path file = find(name);
    ByteBuffer data = read.computeIfAbsent(file, path -> bytes(path, name));
    PictureSize size =
        PictureSize.of(data)
            .orElseThrow(
                () ->
                    new InputException(
                        tr(
                            "\"{0}\" is not a PNG, JPEG or GIF picture. Save it as one of those.",
                            name)));
    if (Math.max(size.width(), size.height()) > LONGEST_SIDE
        || (long) size.width() * size.height() > MOST_MEGAPIXELS * 1_000_000L) {
      throw new InputException(
          tr(
              "the picture \"{0}\" is {1} × {2}, and the limit is {3} million pixels and {4} a"
                  + " side. Scale it down.",
              name, size.width(), size.height(), MOST_MEGAPIXELS, LONGEST_SIDE));
    }
    return new Block.Picture(data, size.width(), size.height(), alt, Optional.of(file));
  }

  private Path find(String name) {
    // Markdown editors write a space as %20, and Windows users a slash backwards.
    String plain =
        ESCAPES
            .matcher(name)
            .replaceAll(run -> Matcher.quoteReplacement(URLDecoder.decode(run.group(), UTF_8)))
            .replace('\\', '/');
    if (ELSEWHERE.matcher(plain).lookingAt()) {
      throw outside(name);
    }
    Path home =
        folder.orElseThrow(
            () ->
                new InputException(
                    tr(
                        "a picture is read from the lesson's folder. Save the lesson first, beside"
                            + " \"{0}\".",
                        name)));
    try {
      Path root = home.toRealPath();
      Path named = root.resolve(plain).normalize();
      if (!named.startsWith(root)) {
        throw outside(name);
      }
      if (!Files.isRegularFile(named)) {
        throw missing(name);
      }
      Path real = named.toRealPath();
      if (!real.startsWith(root)) {
        throw outside(name);
      }
      return real;
    } catch (IOException | InvalidPathException e) {
      throw missing(name);
    }
  }

  private ByteBuffer bytes(Path path, String name) {
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes((LARGEST_MEGABYTES << 20) + 1);
      bytesInAll += bytes.length;
      if (bytes.length > LARGEST_MEGABYTES << 20 || bytesInAll > MEGABYTES_IN_ALL << 20) {
        throw new InputException(
            tr(
                "the picture \"{0}\" passes the limit of {1} MB each and {2} MB a lesson. Scale it"
                    + " down.",
                name, LARGEST_MEGABYTES, MEGABYTES_IN_ALL));
      }
      return ByteBuffer.wrap(bytes).asReadOnlyBuffer();
    } catch (IOException e) {
      throw new InputException(
          tr("the picture \"{0}\" cannot be read. Check its permissions.", name));
    }
  }

  private static InputException missing(String name) {
    return new InputException(
        tr(
            "there is no picture \"{0}\" in the lesson's folder. Check its name, or copy it there.",
            name));
  }

  private static InputException outside(String name) {
    return new InputException(
        tr(
            "the picture \"{0}\" is not named from inside the lesson's folder. Copy it there, and"
                + " give only its name.",
            name));
  }
}
