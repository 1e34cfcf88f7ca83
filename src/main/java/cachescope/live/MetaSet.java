package cachescope.live;

import cachescope.live.Operations.Mode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What the flags of {@code ms KEY LENGTH FLAG...} ask for. A flag is a letter and then its value.
 *
 * @param quiet whether a success goes unanswered
 * @param echo the words that follow the reply's code
 */
record MetaSet(Mode mode, int flags, long exptime, long unique, boolean quiet, String echo) {
  private static final String LETTERS = "CFMOTkq";
  private static final int FIRST_FLAG = 3;
  private static final int LONGEST_OPAQUE = 31;
  private static final Map<String, String> CODES =
      Map.of("STORED", "HD", "NOT_STORED", "NS", "EXISTS", "EX", "NOT_FOUND", "NF");

  static MetaSet parse(Words words) {
    Map<Character, String> given = new LinkedHashMap<>();
    for (int index = FIRST_FLAG; index < words.count(); index++) {
      String flag = words.get(index);
      if (LETTERS.indexOf(flag.charAt(0)) < 0) {
        throw invalidFlag();
      }
      if (given.put(flag.charAt(0), flag.substring(1)) != null) {
        throw Refusal.client("duplicate flag");
      }
    }
    long flags = Words.unsigned(given.getOrDefault('F', "0"), Refusal::badFormat);
    if (flags >>> Integer.SIZE != 0) {
      throw Refusal.badFormat();
    }
    return new MetaSet(
        mode(given.getOrDefault('M', "S"), given.containsKey('C')),
        (int) flags,
        Words.signed(given.getOrDefault('T', "0"), MetaSet::badToken),
        Words.unsigned(given.getOrDefault('C', "0"), MetaSet::badToken),
        given.containsKey('q'),
        echo(given, words.key(1)));
  }

  /** The line to send, if any, where a plain storage command would send {@code plain}. */
  Optional<String> reply(String plain) {
    return Optional.ofNullable(CODES.get(plain))
        .filter(code -> !(quiet && code.equals("HD")))
        .map(code -> code + echo);
  }

  private static Mode mode(String letter, boolean compares) {
    if (letter.length() != 1) {
      throw Refusal.client("incorrect length for M token");
    }
    if (compares && (letter.equals("A") || letter.equals("P"))) {
      throw invalidFlag();
    }
    return switch (letter) {
      case "S" -> compares ? Mode.CAS : Mode.SET;
      case "R" -> compares ? Mode.CAS : Mode.REPLACE;
      case "E" -> Mode.ADD;
      case "A" -> Mode.APPEND;
      case "P" -> Mode.PREPEND;
      default -> throw Refusal.client("invalid mode for ms M token");
    };
  }

  private static String echo(Map<Character, String> given, String key) {
    StringBuilder echo = new StringBuilder();
    given.forEach(
        (letter, value) -> {
          if (letter == 'k') {
            echo.append(" k").append(key);
          } else if (letter == 'O') {
            if (value.length() > LONGEST_OPAQUE) {
              throw Refusal.client("opaque token too long");
            }
            echo.append(" O").append(value);
          }
        });
    return echo.toString();
  }

  private static Refusal invalidFlag() {
    return Refusal.client("invalid flag");
  }

  private static Refusal badToken() {
    return Refusal.client("bad token in command line format");
  }
}
