package cachescope.system.python;

import java.util.List;
import java.util.stream.Stream;

/** What a value is assigned to. */
sealed interface Target {
  /** The variables that an assignment to it binds. */
  Stream<Expr.Name> names();

  void accept(Visitor visitor);

  /** Does something for each kind of target. */
  interface Visitor {
    void named(Named target);

    void item(Item target);

    void unpacking(Unpacking target);
  }

  /** A variable. */
  record Named(Expr.Name name) implements Target {
    @Override
    public Stream<Expr.Name> names() {
      return Stream.of(name);
    }

    @Override
    public void accept(Visitor visitor) {
      visitor.named(this);
    }
  }

  /** {@code owner[index]}. */
  record Item(Expr.Index place) implements Target {
    @Override
    public Stream<Expr.Name> names() {
      return Stream.empty();
    }

    @Override
    public void accept(Visitor visitor) {
      visitor.item(this);
    }
  }

  /** {@code a, b}. */
  record Unpacking(List<Target> parts, int start) implements Target {
    @Override
    public Stream<Expr.Name> names() {
      return parts.stream().flatMap(Target::names);
    }

    @Override
    public void accept(Visitor visitor) {
      visitor.unpacking(this);
    }
  }
}
