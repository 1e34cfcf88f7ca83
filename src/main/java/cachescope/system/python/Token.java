package cachescope.system.python;

/** A word, number, string or symbol of the code, or a mark of its layout, with its offsets. */
record Token(Kind kind, String text, int start, int end) {
  /** What a token is. */
  enum Kind {
    NAME,
    KEYWORD,
    NUMBER,
    STRING,
    SYMBOL,
    NEWLINE,
    INDENT,
    DEDENT,
    END
  }

  /** Whether it is this keyword or symbol. */
  boolean is(String word) {
    return (kind == Kind.KEYWORD || kind == Kind.SYMBOL) && text.equals(word);
  }
}
