package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import java.nio.CharBuffer;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Notices the first key that a spreadsheet or an editor seems to have respelled, as 3 to 3.0. It
 * may be meant, so it stays as it is, but it is another key than the original and hashes elsewhere.
 */
final class DoubtfulKeys implements KeySink {
  /** Four groups between points are an IP address. */
  private final Matcher reformatted =
      Pattern.compile(
              "[-+]?(\\d++[.,]0++|\\d([.,]\\d++)?[eE]\\+\\d++|[０-９]++"
                  + "|[1-9]\\d{0,2}((\\.\\d{3}){1,2}|([,'’\\h]\\d{3})++))")
          .matcher("");

  private final Matcher missing =
      Pattern.compile("(?i)nan|n/a|null|-?inf(inity)?|\"\"|#n/a|#(div/0|value|ref|num)!|#name\\?")
          .matcher("");

  private Optional<String> warning = Optional.empty();

  @Override
  public void add(char[] chars, int from, int to) {
    if (warning.isEmpty() && !isPlain(chars, from, to)) {
      warning = doubt(CharBuffer.wrap(chars, from, to - from));
    }
  }

  Optional<String> warning() {
    return warning;
  }

  /** Spares the patterns the commonest keys, of which a trace has millions. */
  private static boolean isPlain(char[] chars, int from, int to) {
    int i = from;
    while (i < to && chars[i] >= '0' && chars[i] <= '9') {
      i++;
    }
    return i == to;
  }

  private Optional<String> doubt(CharSequence key) {
    if (reformatted.reset(key).matches()) {
      return Optional.of(
          tr(
              "the key {0} looks like a reformatted number, and counts as text, exactly as"
                  + " written. If it stands for an integer, save the keys as plain digits.",
              quoted(key)));
    }
    if (missing.reset(key).matches()) {
      return Optional.of(
          tr(
              "the key {0} looks like a missing value, and counts like any other. If it is one,"
                  + " delete its rows.",
              quoted(key)));
    }
    if (!Normalizer.isNormalized(key, Normalizer.Form.NFC)) {
      return Optional.of(
          tr(
              "the key {0} is not in Unicode's usual form, so it differs from the same word as it"
                  + " is typed. If that is not meant, convert the file to NFC.",
              quoted(key)));
    }
    return Optional.empty();
  }

  private static String quoted(CharSequence key) {
    return Choices.quote(key.toString());
  }
}
