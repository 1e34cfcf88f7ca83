package cachescope.system.python;

import java.util.List;

/** An expression in the tree, with the offsets of its text. */
sealed interface Expr {
  int start();

  int end();

  void accept(Visitor visitor);

  /** Does something for each kind of expression. */
  interface Visitor {
    void constant(Constant expr);

    void name(Name expr);

    void format(Format expr);

    void display(Display expr);

    void comprehension(Comprehension expr);

    void unary(Unary expr);

    void binary(Binary expr);

    void logical(Logical expr);

    void compare(Compare expr);

    void conditional(Conditional expr);

    void index(Index expr);

    void attribute(Attribute expr);

    void call(Call expr);
  }

  /** A number, a string, True, False or None. */
  record Constant(PyObject value, int start, int end) implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.constant(this);
    }
  }

  /** A variable, or what is called. */
  record Name(String name, int start, int end) implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.name(this);
    }
  }

  /** An f-string. */
  record Format(List<Expr> parts, int start, int end) implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.format(this);
    }
  }

  /** A list, tuple or dict written out. A dict's items are its keys and values in turn. */
  record Display(Shape shape, List<Expr> items, int start, int end) implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.display(this);
    }
  }

  /** One {@code for} of a comprehension, with the {@code if}s after it. */
  record Clause(Target target, Expr iterable, List<Expr> conditions) {}

  /** {@code [element for ...]}. */
  record Comprehension(Expr element, List<Clause> clauses, int start, int end) implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.comprehension(this);
    }
  }

  /** {@code not}, or a sign. */
  record Unary(Op op, Expr operand, int start, int end) implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.unary(this);
    }
  }

  /** Arithmetic. */
  record Binary(Expr left, Operator operator, Expr right, int start, int end) implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.binary(this);
    }
  }

  /** {@code and} or {@code or}. */
  record Logical(Expr left, boolean and, Expr right, int start, int end) implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.logical(this);
    }
  }

  /** A chain such as {@code a < b <= c}, with one operand more than it has comparisons. */
  record Compare(List<Expr> operands, List<Comparison> comparisons, int start, int end)
      implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.compare(this);
    }
  }

  /** {@code then if condition else otherwise}. */
  record Conditional(Expr then, Expr condition, Expr otherwise, int start, int end)
      implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.conditional(this);
    }
  }

  /** {@code owner[index]}. */
  record Index(Expr owner, Expr index, int start, int end) implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.index(this);
    }
  }

  /** {@code owner.name}. */
  record Attribute(Expr owner, Token name, int start, int end) implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.attribute(this);
    }
  }

  /** An argument given as {@code name=value}. */
  record Keyword(String name, Expr value, int start) {}

  /** {@code callee(arguments, keywords)}. */
  record Call(Expr callee, List<Expr> arguments, List<Keyword> keywords, int start, int end)
      implements Expr {
    @Override
    public void accept(Visitor visitor) {
      visitor.call(this);
    }
  }
}
