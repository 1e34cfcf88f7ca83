package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Emits the instructions that push an expression's value, or pop a value into a target. */
final class ExpressionCompiler implements Expr.Visitor, Target.Visitor {
  private final Source source;
  private final Scope scope;
  private final Emitter out;
  private int depth;

  ExpressionCompiler(Source source, Scope scope, Emitter out) {
    this.source = source;
    this.scope = scope;
    this.out = out;
  }

  void push(Expr expr) {
    if (++depth > PythonLimits.EXPRESSION_DEPTH) {
      throw source.refusal(expr.start(), Advice.tooInvolved());
    }
    expr.accept(this);
    depth--;
  }

  @Override
  public void constant(Expr.Constant expr) {
    out.constant(expr.value(), expr.start());
  }

  @Override
  public void name(Expr.Name expr) {
    String name = expr.name();
    int slot = scope.slotOf(name);
    if (slot >= 0) {
      out.emit(Op.LOAD, slot, 0, expr.start());
    } else if (name.equals(CallCompiler.REPLIES)) {
      out.emit(Op.REPLIES, expr.start());
    } else if (CallCompiler.isPredefined(name)) {
      throw notAValue(
          expr,
          Builtin.named(name + ".get")
              .or(() -> Builtin.named(name + ".one"))
              .map(Builtin::signature)
              .orElse(name + "(…)"));
    } else {
      throw source.refusal(expr.start(), Advice.unknownName(name, scope.names()));
    }
  }

  Refusal notAValue(Expr expr, String example) {
    return source.refusal(
        expr.start(),
        tr(
            "{0} is not a value. Use it in a call, as in {1}.",
            Choices.quote(source.excerpt(expr)), example));
  }

  @Override
  public void format(Expr.Format expr) {
    for (Expr part : expr.parts()) {
      push(part);
      // A later field may change a list that an earlier one shows.
      out.emit(Op.TEXT, part.start());
    }
    out.emit(Op.JOIN, 0, expr.parts().size(), expr.start());
  }

  @Override
  public void display(Expr.Display expr) {
    expr.items().forEach(this::push);
    out.emit(Op.BUILD, Shape.TABLE.indexOf(expr.shape()), expr.items().size(), expr.start());
  }

  @Override
  public void comprehension(Expr.Comprehension expr) {
    out.emit(Op.BUILD, Shape.TABLE.indexOf(Shape.LIST), 0, expr.start());
    Deque<Integer> tops = new ArrayDeque<>();
    for (Expr.Clause clause : expr.clauses()) {
      push(clause.iterable());
      if (tops.isEmpty()) {
        // Python evaluates the first iterable, and only that, outside the comprehension's scope.
        scope.enter(expr);
      } else if (tops.size() == PythonLimits.BLOCK_DEPTH) {
        throw source.refusal(expr.start(), Advice.tooInvolved());
      }
      out.emit(Op.ITERATE, clause.iterable().start());
      int top = out.jump(Op.NEXT, clause.iterable().start());
      tops.push(top);
      clause.target().accept(this);
      for (Expr condition : clause.conditions()) {
        push(condition);
        out.emit(Op.JUMP_IF_FALSE, top, 0, condition.start());
      }
    }
    push(expr.element());
    out.emit(Op.COLLECT, 0, tops.size(), expr.start());
    for (int top : tops) {
      out.emit(Op.JUMP, top, 0, Emitter.UNWRITTEN);
      out.land(top);
    }
    scope.leave().forEach(slot -> out.emit(Op.UNBIND, slot, 0, Emitter.UNWRITTEN));
  }

  @Override
  public void unary(Expr.Unary expr) {
    push(expr.operand());
    out.emitDeciding(expr.op(), 0, expr.start(), expr.operand());
  }

  @Override
  public void binary(Expr.Binary expr) {
    push(expr.left());
    push(expr.right());
    out.emit(Op.ARITHMETIC, Operator.TABLE.indexOf(expr.operator()), 0, expr.start());
  }

  @Override
  public void logical(Expr.Logical expr) {
    push(expr.left());
    int skip = out.jump(expr.and() ? Op.AND : Op.OR, expr.start());
    push(expr.right());
    out.land(skip);
  }

  @Override
  public void compare(Expr.Compare expr) {
    List<Integer> exits = new ArrayList<>();
    push(expr.operands().get(0));
    for (int i = 0; i < expr.comparisons().size(); i++) {
      Expr left = expr.operands().get(i);
      Expr right = expr.operands().get(i + 1);
      push(right);
      boolean last = i == expr.comparisons().size() - 1;
      if (!last) {
        exits.add(out.here());
      }
      out.emitDeciding(
          last ? Op.COMPARE : Op.COMPARE_OR_JUMP,
          Comparison.TABLE.indexOf(expr.comparisons().get(i)),
          left.start(),
          left,
          right);
    }
    exits.forEach(out::land);
  }

  @Override
  public void conditional(Expr.Conditional expr) {
    push(expr.condition());
    int otherwise = out.jumpUnless(expr.condition());
    push(expr.then());
    int exit = out.jump(Op.JUMP, Emitter.UNWRITTEN);
    out.land(otherwise);
    push(expr.otherwise());
    out.land(exit);
  }

  @Override
  public void index(Expr.Index expr) {
    push(expr.owner());
    push(expr.index());
    out.emit(Op.INDEX, expr.start());
  }

  @Override
  public void attribute(Expr.Attribute expr) {
    boolean ofStore =
        expr.owner() instanceof Expr.Name name && Builtin.STORES.contains(name.name());
    if (ofStore || Method.named(expr.name().text()).isPresent()) {
      throw notAValue(expr, expr.name().text() + "(…)");
    }
    // An unknown owner, such as a module, is the better thing to name.
    push(expr.owner());
    throw source.refusal(
        expr.name().start(),
        tr("values have no attributes here. Use an index, as in row[0] or user[\"name\"]."));
  }

  @Override
  public void call(Expr.Call expr) {
    new CallCompiler(source, scope, out, this, expr).compile();
  }

  @Override
  public void named(Target.Named target) {
    out.emit(Op.STORE, scope.slotOf(target.name().name()), 0, target.name().start());
  }

  @Override
  public void item(Target.Item target) {
    push(target.place().owner());
    push(target.place().index());
    out.emit(Op.STORE_INDEX, target.place().start());
  }

  @Override
  public void unpacking(Target.Unpacking target) {
    out.emit(Op.UNPACK, 0, target.parts().size(), target.start());
    target.parts().forEach(part -> part.accept(this));
  }
}
