package cachescope.system.python;

import java.util.ArrayList;
import java.util.List;

/** Finds what to colour in code. Unlike the tokenizer, it accepts any text. */
public final class Highlighter {
  private final String text;
  private final List<Span> spans = new ArrayList<>();
  private boolean afterDef;

  /** The store whose {@code .on(} is open, and the brackets open since. */
  private String store = "";

  private int depth;

  private Highlighter(String text) {
    this.text = text;
  }

  /** In order, and without overlaps. */
  public static List<Span> spans(String source) {
    Highlighter highlighter = new Highlighter(source);
    int at = 0;
    while (at < source.length()) {
      at = highlighter.scan(at);
    }
    return List.copyOf(highlighter.spans);
  }

  private int scan(int at) {
    char c = text.charAt(at);
    if (Tokenizer.isSpace(c)) {
      return at + 1;
    }
    boolean naming = afterDef;
    afterDef = false;
    int quote = StringLiteral.openingQuote(text, at);
    if (quote >= 0) {
      int end = StringLiteral.end(text, quote, text.length());
      boolean triple = StringLiteral.isTriple(text, quote);
      return add(at, end >= 0 ? end : triple ? text.length() : lineEnd(at), Span.Kind.STRING);
    }
    if (c == '#') {
      return add(at, lineEnd(at), Span.Kind.COMMENT);
    }
    if (Tokenizer.isDigit(c)) {
      return add(at, Tokenizer.numberEnd(text, at), Span.Kind.NUMBER);
    }
    int end = Tokenizer.nameEnd(text, at);
    if (end > at) {
      return naming ? add(at, end, Span.Kind.NAME_OF_DEF) : word(at, end);
    }
    if (c == '(') {
      depth++;
    } else if (c == ')' && --depth == 0 && !store.isEmpty()) {
      int callEnd = operationEnd(store, at + 1);
      store = "";
      return callEnd < 0 ? at + 1 : add(at + 1, callEnd, Span.Kind.OPERATION);
    }
    return at + 1;
  }

  private int word(int at, int end) {
    String word = text.substring(at, end);
    if (Tokenizer.KEYWORDS.contains(word)) {
      afterDef = word.equals("def");
      return add(at, end, Span.Kind.KEYWORD);
    }
    if (text.startsWith(".", at - 1)) {
      return end;
    }
    if (word.equals(Builtin.SEND.word()) && text.startsWith("(", end)) {
      return add(at, end, Span.Kind.OPERATION);
    }
    if (!Builtin.STORES.contains(word)) {
      return end;
    }
    if (text.startsWith(".on(", end)) {
      if (store.isEmpty() || depth <= 0) {
        store = word;
        depth = 0;
      }
      return add(at, end + ".on".length(), Span.Kind.OPERATION);
    }
    int callEnd = operationEnd(word, end);
    return callEnd < 0 ? end : add(at, callEnd, Span.Kind.OPERATION);
  }

  /** The end of the {@code .name} here if the store has such an operation, or -1. */
  private int operationEnd(String owner, int dot) {
    if (!text.startsWith(".", dot)) {
      return -1;
    }
    int end = Tokenizer.nameEnd(text, dot + 1);
    return Builtin.named(owner + text.substring(dot, end)).isPresent() ? end : -1;
  }

  private int lineEnd(int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
      at++;
    }
    return at;
  }

  private int add(int start, int end, Span.Kind kind) {
    spans.add(new Span(start, end, kind));
    return end;
  }
}
