package cachescope.system.python;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the tree of an expression. There is a method for each precedence, loosest first. */
final class ExpressionParser {
  private final Source source;
  private final Tokens tokens;
  private int depth;

  ExpressionParser(Source source, Tokens tokens, int depth) {
    this.source = source;
    this.tokens = tokens;
    this.depth = depth;
  }

  /** A text that is one expression and no more. */
  static Expr parseAll(Source source) {
    return parseRange(source, 0, source.text().length(), 0);
  }

  private static Expr parseRange(Source source, int from, int to, int depth) {
    Tokens tokens = new Tokens(source, Tokenizer.ofExpression(source, from, to));
    Expr expr = new ExpressionParser(source, tokens, depth).expressionList();
    tokens.expect(Token.Kind.END, msg("the end of the line"));
    return expr;
  }

  /** An expression, or several with commas, which make a tuple. */
  Expr expressionList() {
    return commaList(this::expression);
  }

  /** The target of a {@code for}, and the {@code in} after it. */
  Target loopTarget() {
    Target target = target(commaList(() -> nested(this::postfix)));
    tokens.expect("in");
    return target;
  }

  /** What was read as an expression, and turned out to be assigned to. */
  Target target(Expr expr) {
    if (expr instanceof Expr.Name name) {
      return new Target.Named(name);
    }
    if (expr instanceof Expr.Index index) {
      return new Target.Item(index);
    }
    if (expr instanceof Expr.Display display && display.shape() != Shape.DICT) {
      return new Target.Unpacking(
          display.items().stream().map(this::target).toList(), expr.start());
    }
    throw source.refusal(
        expr.start(),
        tr(
            "{0} cannot be assigned to. Assign to a name or to x[i], or compare with \"==\".",
            Choices.quote(source.excerpt(expr))));
  }

  private Expr commaList(Supplier<Expr> item) {
    int start = tokens.peek().start();
    Expr first = item.get();
    if (!tokens.at(",")) {
      return first;
    }
    List<Expr> items = new ArrayList<>(List.of(first));
    while (tokens.skip(",") && !atListEnd()) {
      items.add(item.get());
    }
    return new Expr.Display(Shape.TUPLE, items, start, tokens.end());
  }

  private boolean atListEnd() {
    return tokens.at(Token.Kind.NEWLINE)
        || tokens.at(Token.Kind.END)
        || Stream.of(")", "]", "=", ":", ";", "in").anyMatch(tokens::at);
  }

  Expr expression() {
    return nested(this::conditional);
  }

  /** What follows "in" or "if" in a comprehension. It ends at the next "if". */
  Expr clauseOperand() {
    return nested(this::or);
  }

  /** The expression between these offsets, inside the braces of an f-string. */
  Expr embedded(int from, int to) {
    return parseRange(source, from, to, depth);
  }

  /** Every cycle of calls in the parsing passes through here, which bounds Java's stack. */
  private Expr nested(Supplier<Expr> inner) {
    // A call's own brackets and the sign of a number do not count against a value's depth.
    if (++depth > PythonLimits.NESTING + 3) {
      throw tokens.refusal(Advice.tooInvolved());
    }
    Expr expr = inner.get();
    depth--;
    return expr;
  }

  private Expr conditional() {
    int start = tokens.peek().start();
    Expr then = or();
    if (!tokens.skip("if")) {
      return then;
    }
    Expr condition = or();
    tokens.expect("else");
    return new Expr.Conditional(then, condition, expression(), start, tokens.end());
  }

  private Expr or() {
    int start = tokens.peek().start();
    Expr left = and();
    while (tokens.skip("or")) {
      left = new Expr.Logical(left, false, and(), start, tokens.end());
    }
    return left;
  }

  private Expr and() {
    int start = tokens.peek().start();
    Expr left = not();
    while (tokens.skip("and")) {
      left = new Expr.Logical(left, true, not(), start, tokens.end());
    }
    return left;
  }

  private Expr not() {
    int start = tokens.peek().start();
    return tokens.skip("not")
        ? new Expr.Unary(Op.NOT, nested(this::not), start, tokens.end())
        : comparison();
  }

  private Expr comparison() {
    int start = tokens.peek().start();
    List<Expr> operands = new ArrayList<>(List.of(sum()));
    List<Comparison> comparisons = new ArrayList<>();
    for (Comparison next = comparator(); next != null; next = comparator()) {
      Expr right = sum();
      boolean singleton =
          right instanceof Expr.Constant constant
              && (constant.value() instanceof PyNone || constant.value() instanceof PyBool);
      if ((next == Comparison.IS || next == Comparison.IS_NOT) && !singleton) {
        throw source.refusal(
            right.start(),
            tr("\"is\" compares only with None, True or False here. Write \"==\" or \"!=\"."));
      }
      comparisons.add(next);
      operands.add(right);
    }
    return comparisons.isEmpty()
        ? operands.get(0)
        : new Expr.Compare(operands, comparisons, start, tokens.end());
  }

  private @Nullable Comparison comparator() {
    if (tokens.skip("is")) {
      return tokens.skip("not") ? Comparison.IS_NOT : Comparison.IS;
    }
    if (tokens.skip("not")) {
      tokens.expect("in");
      return Comparison.NOT_IN;
    }
    for (Comparison comparison : Comparison.TABLE) {
      if (tokens.skip(comparison.symbol())) {
        return comparison;
      }
    }
    return null;
  }

  private Expr sum() {
    return arithmetic(List.of(Operator.ADD, Operator.SUBTRACT), this::product);
  }

  private Expr product() {
    return arithmetic(List.of(Operator.MULTIPLY, Operator.DIVIDE, Operator.MODULO), this::signed);
  }

  private Expr arithmetic(List<Operator> operators, Supplier<Expr> operand) {
    int start = tokens.peek().start();
    Expr left = operand.get();
    for (Operator next = operator(operators); next != null; next = operator(operators)) {
      if (next == Operator.MODULO
          && left instanceof Expr.Constant constant
          && constant.value() instanceof PyStr) {
        throw source.refusal(start, Advice.noPercentFormat());
      }
      left = new Expr.Binary(left, next, operand.get(), start, tokens.end());
    }
    return left;
  }

  private @Nullable Operator operator(List<Operator> operators) {
    for (Operator operator : operators) {
      if (tokens.skip(operator.symbol())) {
        return operator;
      }
    }
    return null;
  }

  private Expr signed() {
    if (!tokens.at("-") && !tokens.at("+")) {
      return postfix();
    }
    Token sign = tokens.next();
    if (tokens.at(Token.Kind.NEWLINE) && source.text().startsWith(sign.text(), sign.start() - 1)) {
      throw tokens.refusal(
          Advice.lacks(sign.text().repeat(2), tr("Write {0}.", "n " + sign.text() + "= 1")));
    }
    Expr operand = nested(this::signed);
    if (operand instanceof Expr.Constant constant && constant.value() instanceof PyInt number) {
      return new Expr.Constant(
          PyInt.of(sign.is("-") ? number.value().negate() : number.value()),
          sign.start(),
          tokens.end());
    }
    return new Expr.Unary(sign.is("-") ? Op.NEGATE : Op.PLUS, operand, sign.start(), tokens.end());
  }

  private Expr postfix() {
    int start = tokens.peek().start();
    Expr expr = new AtomParser(source, tokens, this).atom();
    while (true) {
      if (tokens.skip("(")) {
        expr = call(expr, start);
      } else if (tokens.skip("[")) {
        refuseSlice();
        Expr index = expressionList();
        refuseSlice();
        tokens.expect("]");
        expr = new Expr.Index(expr, index, start, tokens.end());
      } else if (tokens.skip(".")) {
        expr =
            new Expr.Attribute(
                expr, tokens.expect(Token.Kind.NAME, msg("a name")), start, tokens.end());
      } else {
        return expr;
      }
    }
  }

  private void refuseSlice() {
    if (tokens.at(":")) {
      throw tokens.refusal(
          tr("there are no slices here. Write [x[i] for i in range(start, stop)]."));
    }
  }

  private Expr call(Expr callee, int start) {
    List<Expr> arguments = new ArrayList<>();
    List<Expr.Keyword> keywords = new ArrayList<>();
    while (!tokens.at(")")) {
      if (tokens.at(Token.Kind.NAME) && tokens.peekSecond().is("=")) {
        Token name = tokens.next();
        tokens.next();
        keywords.add(new Expr.Keyword(name.text(), expression(), name.start()));
      } else if (keywords.isEmpty()) {
        arguments.add(expression());
      } else {
        throw tokens.refusal(
            tr("an argument without a name follows one with a name. Put the named ones last."));
      }
      if (!tokens.skip(",")) {
        break;
      }
    }
    tokens.close(")");
    return new Expr.Call(callee, arguments, keywords, start, tokens.end());
  }
}
