package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.sim.Simulation;
import cachescope.sim.sizing.Figures;
import cachescope.system.model.Catalogue;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.Named;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Cache;
import cachescope.system.python.Invocation;
import cachescope.system.service.BcryptSecrets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The words after a command's name, read from left to right. Each read checks its word. */
public final class Arguments {
  static final int LONGEST_TEXT = 200;

  private static final Pattern WHOLE_NUMBER = Pattern.compile("-?[0-9]{1,18}");
  private static final Pattern REQUEST_NAME = Pattern.compile("[\\p{L}\\p{N}_-]{1,20}");

  private final Spec spec;
  private final Deque<String> words;
  private final Script.Body body;

  Arguments(Spec spec, List<String> words, Script.Body body) {
    this.spec = spec;
    this.words = new ArrayDeque<>(words);
    this.body = body;
  }

  boolean hasMore() {
    return !words.isEmpty();
  }

  /** Takes the next word if it is this one. */
  boolean accept(String word) {
    boolean found = hasMore() && words.getFirst().equalsIgnoreCase(word);
    if (found) {
      words.removeFirst();
    }
    return found;
  }

  void require(String word) {
    if (!accept(word)) {
      throw misuse(tr("\"{0}\" is missing", word));
    }
  }

  /** The next word as it is, where {@code what} names it in the error if there is none. */
  String word(String what) {
    if (!hasMore()) {
      throw misuse(tr("{0} is missing", tr(what)));
    }
    return words.removeFirst();
  }

  /** Something short enough for a column. */
  String text(String what) {
    String text = word(what);
    if (text.codePointCount(0, text.length()) > LONGEST_TEXT) {
      throw new InputException(
          tr(
              "{0} is longer than the limit of {1} characters. Shorten it.",
              tr(what), LONGEST_TEXT));
    }
    return text;
  }

  String name(String what) {
    String name = text(what);
    if (name.isBlank()) {
      throw misuse(tr("{0} is empty", tr(what)));
    }
    return name;
  }

  String password() {
    String password = name(msg("the password"));
    if (password.getBytes(UTF_8).length > BcryptSecrets.LONGEST_PASSWORD_BYTES) {
      throw new InputException(
          tr(
              "the password is longer than the {0} bytes that bcrypt reads. Shorten it.",
              BcryptSecrets.LONGEST_PASSWORD_BYTES));
    }
    return password;
  }

  String key() {
    String key = word(msg("the key"));
    boolean spaced =
        key.chars().anyMatch(c -> c == ' ') && !key.startsWith(Simulation.BROWSER_SESSION);
    if (key.isEmpty() || spaced || key.getBytes(UTF_8).length > Cache.LONGEST_KEY_BYTES) {
      throw new InputException(
          tr(
              "{0} is not a cache key. As in memcached, use 1 to {1} bytes and no spaces.",
              Choices.quote(key), Cache.LONGEST_KEY_BYTES));
    }
    return key;
  }

  long id() {
    return number(msg("the user's id"), 0, 999_999_999_999_999L);
  }

  long number(String what, long least, long most) {
    String word = word(what);
    if (!WHOLE_NUMBER.matcher(word).matches()
        || Long.parseLong(word) < least
        || Long.parseLong(word) > most) {
      throw misuse(
          tr(
              "{0} must be a whole number from {1} to {2}, not {3}",
              tr(what), Figures.whole(least), Figures.whole(most), Choices.quote(word)));
    }
    return Long.parseLong(word);
  }

  Duration duration() {
    return Durations.parse(word(msg("the duration")));
  }

  /** A duration, or zero for "none". */
  Duration durationOrNone() {
    return accept("none") || accept("0") ? Duration.ZERO : duration();
  }

  <T extends Named> T choice(String noun, T[] options) {
    if (!hasMore()) {
      throw misuse(tr("the {0} is missing", tr(noun)));
    }
    return Choices.pick(noun, words.removeFirst(), options);
  }

  /** A table's name, which is looked up when the command runs. */
  Function<Catalogue, SqlTable> table() {
    String name = word(msg("the table"));
    return catalogue -> catalogue.table(name);
  }

  boolean nextIsCall() {
    return hasMore() && Invocation.looksLike(words.getFirst());
  }

  String request() {
    return word(msg("the request's name"));
  }

  /** A new request's name, with the app server that is to run it, or an empty one. */
  record Label(String name, String server) {}

  /** "R:" or "R on s1:". */
  Label label() {
    String first = request();
    boolean placed = first.indexOf(':') < 0 && first.indexOf('：') < 0 && accept("on");
    if (!placed) {
      words.addFirst(first);
    }
    String last = beforeColon();
    String name = placed ? first : last;
    if (!REQUEST_NAME.matcher(name).matches()) {
      throw new InputException(
          tr(
              "{0} cannot name a request. Use 1 to 20 letters or digits, as in R.",
              Choices.quote(name)));
    }
    return new Label(name, placed ? last : "");
  }

  /** A name and the colon after it, however they are spaced. */
  String beforeColon() {
    String first = request().replace('：', ':');
    if (first.indexOf(':') < 0 && hasMore() && words.getFirst().replace('：', ':').startsWith(":")) {
      first += words.removeFirst().replace('：', ':');
    }
    int colon = first.indexOf(':');
    if (colon < 0) {
      throw misuse(tr("a name and a colon must come first"));
    }
    if (colon + 1 < first.length()) {
      words.addFirst(first.substring(colon + 1));
    }
    return first.substring(0, colon);
  }

  /** All the remaining words, of which there must be one at least. */
  List<String> rest(String what) {
    List<String> rest = new ArrayList<>(List.of(word(what)));
    rest.addAll(words);
    words.clear();
    return rest;
  }

  /** The lines that follow the command, for one that has a body. */
  Script.Body body() {
    return body;
  }

  void end() {
    if (hasMore()) {
      throw new InputException(
          tr(
              "{0} is one word too many. Write \"{1}\", with double quotes around a value that has"
                  + " spaces.",
              Choices.quote(words.getFirst()), spec.usage()));
    }
  }

  private InputException misuse(String what) {
    return new InputException(tr("{0}. Write \"{1}\".", what, spec.usage()));
  }
}
