package cachescope.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.system.port.Cache;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A command line, split at spaces. Word 0 is the command. Each char stands for one byte. */
final class Words {
  private final String line;

  /** A get may have a million keys, so a word becomes a string only when it is asked for. */
  private final int[] starts;

  Words(String line) {
    this.line = line;
    starts =
        IntStream.range(0, line.length())
            .filter(at -> line.charAt(at) != ' ' && (at == 0 || line.charAt(at - 1) == ' '))
            .toArray();
  }

  int count() {
    return starts.length;
  }

  /** The word, or the empty string if the line is shorter. */
  String get(int index) {
    if (index < 0 || index >= starts.length) {
      return "";
    }
    int end = line.indexOf(' ', starts[index]);
    return line.substring(starts[index], end < 0 ? line.length() : end);
  }

  String last() {
    return get(count() - 1);
  }

  /** Refuses a line whose number of words after the command is outside these bounds. */
  void requireArguments(int fewest, int most) {
    if (count() - 1 < fewest || count() - 1 > most) {
      throw Refusal.unknown();
    }
  }

  /** The key as text, so that it is the same key that a lesson would name. */
  String key(int index) {
    byte[] bytes = get(index).getBytes(ISO_8859_1);
    if (bytes.length > Cache.LONGEST_KEY_BYTES) {
      throw Refusal.badFormat();
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw Refusal.client("key is not UTF-8");
    }
  }

  /** A number from 0 to {@code most}. */
  long upTo(int index, long most) {
    long number = signed(index, Refusal::badFormat);
    if (number < 0 || number > most) {
      throw Refusal.badFormat();
    }
    return number;
  }

  long exptime(int index) {
    return signed(index, () -> Refusal.client("invalid exptime argument"));
  }

  long signed(int index, Supplier<Refusal> otherwise) {
    return signed(get(index), otherwise);
  }

  static long signed(String digits, Supplier<Refusal> otherwise) {
    try {
      return Long.parseLong(digits);
    } catch (NumberFormatException e) {
      throw otherwise.get();
    }
  }

  static long unsigned(String digits, Supplier<Refusal> otherwise) {
    try {
      return Long.parseUnsignedLong(digits);
    } catch (NumberFormatException e) {
      throw otherwise.get();
    }
  }
}
