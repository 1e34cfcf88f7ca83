package cachescope.system.python;

import java.util.List;

/** A statement in the tree, with the offset at which it starts. */
sealed interface Stmt {
  int start();

  void accept(Visitor visitor);

  /** Does something for each kind of statement. */
  interface Visitor {
    void evaluate(Evaluate stmt);

    void assign(Assign stmt);

    void update(Update stmt);

    void choose(If stmt);

    void whileLoop(While stmt);

    void forLoop(For stmt);

    void leave(Leave stmt);

    void giveBack(Return stmt);
  }

  /** An expression whose value is dropped. {@code pass} is one that does nothing. */
  record Evaluate(Expr value, int start) implements Stmt {
    @Override
    public void accept(Visitor visitor) {
      visitor.evaluate(this);
    }
  }

  /** {@code a = b = value}. */
  record Assign(List<Target> targets, Expr value, int start) implements Stmt {
    @Override
    public void accept(Visitor visitor) {
      visitor.assign(this);
    }
  }

  /** {@code target += value} and the like. */
  record Update(Target target, Operator operator, Expr value, int start) implements Stmt {
    @Override
    public void accept(Visitor visitor) {
      visitor.update(this);
    }
  }

  /** An {@code if} or an {@code elif}. */
  record Branch(Expr condition, List<Stmt> body) {}

  /** The branches in order, and the {@code else}. */
  record If(List<Branch> branches, List<Stmt> otherwise, int start) implements Stmt {
    @Override
    public void accept(Visitor visitor) {
      visitor.choose(this);
    }
  }

  /** {@code while condition}. */
  record While(Expr condition, List<Stmt> body, int start) implements Stmt {
    @Override
    public void accept(Visitor visitor) {
      visitor.whileLoop(this);
    }
  }

  /** {@code for target in iterable}. */
  record For(Target target, Expr iterable, List<Stmt> body, int start) implements Stmt {
    @Override
    public void accept(Visitor visitor) {
      visitor.forLoop(this);
    }
  }

  /** A break, or else a continue. */
  record Leave(boolean breaks, int start) implements Stmt {
    @Override
    public void accept(Visitor visitor) {
      visitor.leave(this);
    }
  }

  /** {@code return value}. */
  record Return(Expr value, int start) implements Stmt {
    @Override
    public void accept(Visitor visitor) {
      visitor.giveBack(this);
    }
  }
}
