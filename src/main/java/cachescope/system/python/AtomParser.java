package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Builds the tree of what operators join: a name, a literal, or something in brackets. */
final class AtomParser {
  private final Source source;
  private final Tokens tokens;
  private final ExpressionParser expressions;

  AtomParser(Source source, Tokens tokens, ExpressionParser expressions) {
    this.source = source;
    this.tokens = tokens;
    this.expressions = expressions;
  }

  Expr atom() {
    Token token = tokens.peek();
    int start = token.start();
    if (tokens.at(Token.Kind.NAME)) {
      return new Expr.Name(tokens.next().text(), start, token.end());
    }
    if (tokens.at(Token.Kind.NUMBER)) {
      tokens.next();
      return constant(start, () -> NumberLiteral.valueOf(token.text()));
    }
    if (tokens.at(Token.Kind.STRING)) {
      return strings(start);
    }
    if (tokens.skip("None") || tokens.skip("True") || tokens.skip("False")) {
      return new Expr.Constant(
          token.is("None") ? PyNone.NONE : PyBool.of(token.is("True")), start, token.end());
    }
    if (tokens.skip("(")) {
      Expr inner = tokens.at(")") ? null : expressions.expressionList();
      tokens.close(")");
      if (inner == null
          || (inner instanceof Expr.Display display && display.shape() == Shape.TUPLE)) {
        return new Expr.Display(
            Shape.TUPLE,
            inner instanceof Expr.Display tuple ? tuple.items() : List.of(),
            start,
            tokens.end());
      }
      return inner;
    }
    if (tokens.skip("[")) {
      return list(start);
    }
    if (tokens.skip("{")) {
      return dict(start);
    }
    if (tokens.at("*") || tokens.at("**")) {
      throw tokens.refusal(
          tr("a star cannot spread values here. Write each of them, as in row[0], row[1]."));
    }
    throw tokens.expected(tr("a value"));
  }

  private Expr constant(int start, Supplier<PyObject> value) {
    try {
      return new Expr.Constant(value.get(), start, tokens.end());
    } catch (PythonFault fault) {
      throw source.refusal(start, fault.getMessage());
    }
  }

  /** Strings side by side are one string. */
  private Expr strings(int start) {
    List<Expr> parts = new ArrayList<>();
    StringBuilder plain = new StringBuilder();
    boolean formatted = false;
    while (tokens.at(Token.Kind.STRING)) {
      Token token = tokens.next();
      formatted |= StringLiteral.isFormatted(token);
      for (StringLiteral.Piece piece : StringLiteral.pieces(source, token)) {
        if (piece.text() != null) {
          plain.append(piece.text());
        } else {
          addText(parts, plain, start);
          parts.add(expressions.embedded(piece.start(), piece.end()));
        }
      }
    }
    if (!formatted) {
      return constant(start, () -> new PyStr(plain.toString()));
    }
    addText(parts, plain, start);
    return new Expr.Format(parts, start, tokens.end());
  }

  private void addText(List<Expr> parts, StringBuilder plain, int start) {
    if (!plain.isEmpty()) {
      parts.add(constant(start, () -> new PyStr(plain.toString())));
      plain.setLength(0);
    }
  }

  private Expr list(int start) {
    List<Expr> items = new ArrayList<>();
    while (!tokens.at("]")) {
      items.add(expressions.expression());
      if (items.size() == 1 && tokens.at("for")) {
        return comprehension(items.get(0), start);
      }
      if (!tokens.skip(",")) {
        break;
      }
    }
    if (tokens.at("for")) {
      throw tokens.refusal(
          tr("a tuple before \"for\" needs its own brackets, as in [(a, b) for a, b in rows]."));
    }
    tokens.close("]");
    return new Expr.Display(Shape.LIST, items, start, tokens.end());
  }

  private Expr comprehension(Expr element, int start) {
    List<Expr.Clause> clauses = new ArrayList<>();
    while (tokens.skip("for")) {
      Target target = expressions.loopTarget();
      Expr iterable = expressions.clauseOperand();
      List<Expr> conditions = new ArrayList<>();
      while (tokens.skip("if")) {
        conditions.add(expressions.clauseOperand());
      }
      clauses.add(new Expr.Clause(target, iterable, conditions));
    }
    tokens.expect("]");
    return new Expr.Comprehension(element, clauses, start, tokens.end());
  }

  private Expr dict(int start) {
    List<Expr> items = new ArrayList<>();
    while (!tokens.at("}")) {
      items.add(expressions.expression());
      if (items.size() == 1 && (tokens.at(",") || tokens.at("}") || tokens.at("for"))) {
        throw source.refusal(start, tr("there are no sets here. Use a list, in square brackets."));
      }
      tokens.expect(":");
      items.add(expressions.expression());
      if (!tokens.skip(",")) {
        break;
      }
    }
    tokens.close("}");
    return new Expr.Display(Shape.DICT, items, start, tokens.end());
  }
}
