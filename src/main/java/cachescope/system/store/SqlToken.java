package cachescope.system.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, number, text or sign of SQL that a user wrote.
 *
 * @param text as it was typed
 * @param start where it begins in the source
 */
record SqlToken(Kind kind, String text, int start) {
  /** What a token is. */
  enum Kind {
    COMMENT,
    /** In single quotes. */
    TEXT,
    WORD,
    /** A name in double quotes or backticks. */
    QUOTED,
    NUMBER,
    PARAMETER,
    SIGN,
    /** The rest of the source, from something that is none of these. */
    UNREADABLE
  }

  /** What stands before the first token and after the last. */
  static final SqlToken NONE = new SqlToken(Kind.SIGN, "", 0);

  /** A group for each kind, in their order. */
  private static final Pattern NEXT =
      Pattern.compile(
          "[\\s\\h]*+(?:(--[^\\n"
              + "]*+|/\\*.*?\\*/)|('[^']*+(?:''[^']*+)*+')|([\\p{L}_][\\p{L}0-9_]*+)"
              + "|(\"[\\p{L}_][\\p{L}0-9_]*+\"|`[\\p{L}_][\\p{L}0-9_]*+`)|([0-9]{1,18}+(?![\\w.]))|(\\?)"
              + "|((?!/\\*|//)(?:\\|\\||<=|>=|<>|!=|[-+*/(),.=<>;]))|(.+))",
          Pattern.DOTALL);

  static List<SqlToken> all(String source) {
    List<SqlToken> tokens = new ArrayList<>();
    Matcher matcher = NEXT.matcher(source);
    for (int at = 0; matcher.region(at, source.length()).lookingAt(); at = matcher.end()) {
      int group = 1;
      for (Kind kind : Kind.values()) {
        if (matcher.group(group) != null) {
          tokens.add(new SqlToken(kind, matcher.group(group), matcher.start(group)));
        }
        group++;
      }
    }
    return tokens;
  }

  static SqlToken at(List<SqlToken> tokens, int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : NONE;
  }

  /** In capitals. */
  String word() {
    return text.toUpperCase(Locale.ROOT);
  }

  /** Whether it is one of these keywords or signs. */
  boolean is(String... words) {
    for (String word : words) {
      if (text.equalsIgnoreCase(word)) {
        return true;
      }
    }
    return false;
  }

  /** As the name of a table or a column: in small letters, without quotes. */
  String name() {
    return (kind == Kind.QUOTED ? text.substring(1, text.length() - 1) : text)
        .toLowerCase(Locale.ROOT);
  }

  /** What a text holds. */
  String content() {
    return text.substring(1, text.length() - 1).replace("''", "'");
  }
}
