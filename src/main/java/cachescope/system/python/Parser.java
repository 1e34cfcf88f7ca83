package cachescope.system.python;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import java.util.ArrayList;
import java.util.List;

/** Builds the trees of defs and their statements, by recursive descent. */
final class Parser {
  private final Source source;
  private final Tokens tokens;
  private final ExpressionParser expressions;
  private final List<Expr.Name> assigned = new ArrayList<>();

  private Parser(Source source) {
    this.source = source;
    tokens = new Tokens(source, Tokenizer.ofBlock(source));
    expressions = new ExpressionParser(source, tokens, 0);
  }

  static List<Def> parse(Source source) {
    Parser parser = new Parser(source);
    List<Def> defs = new ArrayList<>();
    while (!parser.tokens.at(Token.Kind.END)) {
      defs.add(parser.def());
    }
    return defs;
  }

  private Def def() {
    refuseIndent();
    if (!tokens.at("def")) {
      throw tokens.refusal(
          Advice.forToken(tokens.peek())
              .orElseGet(
                  () ->
                      tr(
                          "only defs can stand at the left margin. Indent this line into a def, or"
                              + " call a def from a run block.")));
    }
    int start = tokens.next().start();
    Token name = tokens.expect(Token.Kind.NAME, msg("a name"));
    List<Token> parameters = parameters();
    if (tokens.at("->")) {
      throw tokens.refusal(Advice.noAnnotations());
    }
    int headEnd = tokens.end();
    assigned.clear();
    List<Stmt> body = block();
    String docstring = null;
    if (body.get(0) instanceof Stmt.Evaluate first
        && first.value() instanceof Expr.Constant constant
        && constant.value() instanceof PyStr text) {
      docstring = text.value();
      headEnd = constant.end();
      body = body.subList(1, body.size());
    }
    return new Def(
        name, parameters, docstring, body, List.copyOf(assigned), start, headEnd, tokens.end());
  }

  private List<Token> parameters() {
    tokens.expect("(");
    List<Token> parameters = new ArrayList<>();
    while (!tokens.at(")")) {
      if (tokens.at("*") || tokens.at("**") || tokens.at("/") || tokens.peekSecond().is("=")) {
        throw tokens.refusal(
            tr(
                "a parameter is a plain name here, with no default or star. Pass every argument in"
                    + " each call."));
      }
      parameters.add(tokens.expect(Token.Kind.NAME, msg("a name")));
      if (tokens.at(":")) {
        throw tokens.refusal(Advice.noAnnotations());
      }
      if (!tokens.skip(",")) {
        break;
      }
    }
    tokens.expect(")");
    return parameters;
  }

  /** A colon, and the statements after it on the same line or indented below. */
  private List<Stmt> block() {
    if (tokens.at("=")) {
      throw tokens.refusal(tr("\"=\" assigns. To compare, write \"==\"."));
    }
    tokens.expect(":");
    List<Stmt> body = new ArrayList<>();
    if (!tokens.at(Token.Kind.NEWLINE)) {
      simpleLine(body);
      return body;
    }
    Token lineEnd = tokens.next();
    if (!tokens.at(Token.Kind.INDENT)) {
      throw source.refusal(
          tokens.at(Token.Kind.END) ? lineEnd.start() : tokens.peek().start(),
          tr(
              "an indented block must follow the colon. Indent its lines, or write \"pass\" in"
                  + " it."));
    }
    tokens.next();
    while (!tokens.at(Token.Kind.DEDENT)) {
      statement(body);
    }
    tokens.next();
    return body;
  }

  private void statement(List<Stmt> body) {
    refuseIndent();
    int start = tokens.peek().start();
    if (tokens.skip("if")) {
      List<Stmt.Branch> branches = new ArrayList<>();
      do {
        branches.add(new Stmt.Branch(expressions.expression(), block()));
      } while (tokens.skip("elif"));
      if (tokens.at("else") && tokens.peekSecond().is("if")) {
        throw tokens.refusal(Advice.lacks("else if", tr("Write {0}.", "elif")));
      }
      body.add(new Stmt.If(branches, tokens.skip("else") ? block() : List.of(), start));
    } else if (tokens.skip("while")) {
      body.add(new Stmt.While(expressions.expression(), loopBody(), start));
    } else if (tokens.skip("for")) {
      Target target = bind(expressions.loopTarget());
      body.add(new Stmt.For(target, expressions.expressionList(), loopBody(), start));
    } else if (tokens.at("def")) {
      throw tokens.refusal(tr("a def cannot be inside another. Move it to the left margin."));
    } else if (tokens.at("else") || tokens.at("elif")) {
      throw tokens.refusal(
          tr(
              "this {0} follows no \"if\". Line it up with its \"if\".",
              Choices.quote(tokens.peek().text())));
    } else {
      simpleLine(body);
    }
  }

  private List<Stmt> loopBody() {
    List<Stmt> body = block();
    if (tokens.at("else")) {
      throw tokens.refusal(
          tr("a loop has no \"else\" here. Set a variable in the loop, and test it afterwards."));
    }
    return body;
  }

  private void simpleLine(List<Stmt> body) {
    do {
      body.add(simple());
    } while (tokens.skip(";") && !tokens.at(Token.Kind.NEWLINE));
    tokens.expect(Token.Kind.NEWLINE, msg("the end of the line"));
  }

  private Stmt simple() {
    int start = tokens.peek().start();
    Expr none = new Expr.Constant(PyNone.NONE, start, start);
    if (tokens.skip("pass")) {
      return new Stmt.Evaluate(none, start);
    }
    if (tokens.at("break") || tokens.at("continue")) {
      return new Stmt.Leave(tokens.next().is("break"), start);
    }
    if (tokens.skip("return")) {
      boolean bare = tokens.at(Token.Kind.NEWLINE) || tokens.at(";");
      return new Stmt.Return(bare ? none : expressions.expressionList(), start);
    }
    Expr value = expressions.expressionList();
    if (value instanceof Expr.Name name && !tokens.at("=")) {
      if (tokens.at(":")) {
        throw tokens.refusal(Advice.noAnnotations());
      }
      if (List.of("print", "match").contains(name.name())
          && (tokens.at(Token.Kind.NAME) || tokens.at(Token.Kind.STRING))) {
        throw source.refusal(
            start,
            name.name().equals("print")
                ? Advice.forFunction("print").orElseThrow()
                : Advice.lacks("match", tr("Write {0}.", "if … elif …")));
      }
    }
    for (Operator operator : Operator.values()) {
      if (tokens.skip(operator.symbol() + "=")) {
        return new Stmt.Update(
            bind(expressions.target(value)), operator, expressions.expressionList(), start);
      }
    }
    List<Target> targets = new ArrayList<>();
    while (tokens.skip("=")) {
      targets.add(bind(expressions.target(value)));
      value = expressions.expressionList();
    }
    return targets.isEmpty()
        ? new Stmt.Evaluate(value, start)
        : new Stmt.Assign(targets, value, start);
  }

  private Target bind(Target target) {
    target.names().forEach(assigned::add);
    return target;
  }

  private void refuseIndent() {
    if (tokens.at(Token.Kind.INDENT)) {
      throw tokens.refusal(tr("this line is indented too far. Line it up with the line above."));
    }
  }
}
