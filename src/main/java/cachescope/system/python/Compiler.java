package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Turns the statements of a def into instructions. */
final class Compiler implements Stmt.Visitor {
  /** A loop being compiled: where {@code continue} goes, and the jumps that leave it. */
  private record Loop(int top, boolean hasIterator, List<Integer> exits) {}

  private final Source source;
  private final Emitter out;
  private final ExpressionCompiler expressions;
  private final Deque<Loop> loops = new ArrayDeque<>();

  private Compiler(Def def, Source source) {
    this.source = source;
    Scope scope = new Scope(def, source);
    out = new Emitter(source, scope, def.start());
    expressions = new ExpressionCompiler(source, scope, out);
  }

  static Code compile(Def def, Source source) {
    String name = def.name().text();
    if (CallCompiler.isPredefined(name)) {
      throw source.refusal(
          def.name().start(),
          tr("{0} is a built-in name. Give the def another.", Choices.quote(name)));
    }
    Compiler compiler = new Compiler(def, source);
    compiler.block(def.body());
    compiler.out.constant(PyNone.NONE, Emitter.UNWRITTEN);
    compiler.out.emit(Op.RETURN, Emitter.UNWRITTEN);
    return compiler.out.finish();
  }

  private void block(List<Stmt> body) {
    body.forEach(stmt -> stmt.accept(this));
  }

  @Override
  public void evaluate(Stmt.Evaluate stmt) {
    expressions.push(stmt.value());
    out.emit(Op.POP, stmt.start());
  }

  @Override
  public void assign(Stmt.Assign stmt) {
    expressions.push(stmt.value());
    for (int i = 0; i < stmt.targets().size(); i++) {
      if (i < stmt.targets().size() - 1) {
        out.emit(Op.COPY, stmt.start());
      }
      stmt.targets().get(i).accept(expressions);
    }
  }

  @Override
  public void update(Stmt.Update stmt) {
    int start = stmt.start();
    stmt.target()
        .accept(
            new Target.Visitor() {
              @Override
              public void named(Target.Named target) {
                expressions.push(target.name());
                combine(stmt);
                expressions.named(target);
              }

              @Override
              public void item(Target.Item target) {
                expressions.push(target.place().owner());
                expressions.push(target.place().index());
                out.emit(Op.COPY, 1, 0, start);
                out.emit(Op.COPY, 1, 0, start);
                out.emit(Op.INDEX, start);
                combine(stmt);
                out.emit(Op.BURY, start);
                out.emit(Op.STORE_INDEX, start);
              }

              @Override
              public void unpacking(Target.Unpacking target) {
                throw source.refusal(
                    start,
                    tr(
                        "{0} changes one variable or item. Write a line for each.",
                        stmt.operator().symbol() + "="));
              }
            });
  }

  private void combine(Stmt.Update stmt) {
    expressions.push(stmt.value());
    out.emit(Op.UPDATE, Operator.TABLE.indexOf(stmt.operator()), 0, stmt.start());
  }

  @Override
  public void choose(Stmt.If stmt) {
    List<Integer> exits = new ArrayList<>();
    for (Stmt.Branch branch : stmt.branches()) {
      expressions.push(branch.condition());
      int skip = out.jumpUnless(branch.condition());
      block(branch.body());
      exits.add(out.jump(Op.JUMP, Emitter.UNWRITTEN));
      out.land(skip);
    }
    block(stmt.otherwise());
    exits.forEach(out::land);
  }

  @Override
  public void whileLoop(Stmt.While stmt) {
    Loop loop = new Loop(out.here(), false, new ArrayList<>());
    // With no way out at the top, what only the code after the loop reads is not live there.
    if (!(stmt.condition() instanceof Expr.Constant constant && constant.value().truthy())) {
      expressions.push(stmt.condition());
      loop.exits().add(out.jumpUnless(stmt.condition()));
    }
    loopBody(loop, stmt.body());
  }

  @Override
  public void forLoop(Stmt.For stmt) {
    expressions.push(stmt.iterable());
    out.emit(Op.ITERATE, stmt.start());
    Loop loop = new Loop(out.here(), true, new ArrayList<>());
    loop.exits().add(out.jump(Op.NEXT, stmt.start()));
    stmt.target().accept(expressions);
    loopBody(loop, stmt.body());
  }

  private void loopBody(Loop loop, List<Stmt> body) {
    loops.push(loop);
    block(body);
    loops.pop();
    out.emit(Op.JUMP, loop.top(), 0, Emitter.UNWRITTEN);
    loop.exits().forEach(out::land);
  }

  @Override
  public void leave(Stmt.Leave stmt) {
    Loop loop = loops.peek();
    if (loop == null) {
      throw source.refusal(
          stmt.start(),
          tr(
              "\"break\" and \"continue\" work only in a loop. To leave the def, write"
                  + " \"return\"."));
    }
    if (!stmt.breaks()) {
      out.emit(Op.JUMP, loop.top(), 0, stmt.start());
      return;
    }
    if (loop.hasIterator()) {
      out.emit(Op.POP, stmt.start());
    }
    loop.exits().add(out.jump(Op.JUMP, stmt.start()));
  }

  @Override
  public void giveBack(Stmt.Return stmt) {
    expressions.push(stmt.value());
    out.emitDeciding(Op.RETURN, 0, stmt.start(), stmt.value());
  }
}
