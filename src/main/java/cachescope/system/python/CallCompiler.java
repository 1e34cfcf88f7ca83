package cachescope.system.python;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.system.model.Choices;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiles one call. No value is a function, so the text alone says what is called. */
final class CallCompiler {
  static final String REPLIES = "replies";
  private static final String ON = "on";

  private final Source source;
  private final Scope scope;
  private final Emitter out;
  private final ExpressionCompiler expressions;
  private final Expr.Call call;
  private int pushed;

  CallCompiler(
      Source source, Scope scope, Emitter out, ExpressionCompiler expressions, Expr.Call call) {
    this.source = source;
    this.scope = scope;
    this.out = out;
    this.expressions = expressions;
    this.call = call;
  }

  /** Whether the name has a meaning before any def gives it one. */
  static boolean isPredefined(String name) {
    return name.equals(REPLIES)
        || name.equals(Builtin.SEND.word())
        || Builtin.STORES.contains(name)
        || StandardFunction.named(name).isPresent();
  }

  void compile() {
    if (call.callee() instanceof Expr.Name name) {
      function(name);
    } else if (call.callee() instanceof Expr.Attribute attribute) {
      dotted(attribute);
    } else {
      throw refusal(
          tr(
              "only a def or a built-in function can be called. Is an operator or a comma missing"
                  + " before the bracket?"));
    }
  }

  private void function(Expr.Name callee) {
    String name = callee.name();
    int count = call.arguments().size();
    Optional<StandardFunction> standard = StandardFunction.named(name);
    if (scope.slotOf(name) >= 0) {
      throw refusal(
          tr(
              "{0} is a variable in this def, so it cannot be called. Rename the variable.",
              Choices.quote(name)));
    } else if (name.equals(Builtin.SEND.word())) {
      send();
    } else if (standard.isPresent()) {
      pushPlainArguments(standard.get().signature());
      out.emit(
          Op.CALL_STANDARD, StandardFunction.TABLE.indexOf(standard.get()), count, call.start());
    } else if (isPredefined(name)) {
      throw refusal(
          tr("{0} is not a function. Remove the brackets after it.", Choices.quote(name)));
    } else {
      int reference = out.reference(callee, count, false);
      if (!call.keywords().isEmpty()) {
        throw refusal(Advice.forFunction(name).orElseGet(() -> Advice.positionalOnly(name)));
      }
      call.arguments().forEach(expressions::push);
      out.emit(Op.CALL_DEF, reference, count, call.start());
    }
  }

  private void dotted(Expr.Attribute callee) {
    Token name = callee.name();
    String store = storeOf(callee.owner());
    if (store != null && name.text().equals(ON)) {
      throw expressions.notAValue(call, "cache.on(\"c1\").get(key)");
    } else if (store != null) {
      operation(builtin(store, name), -1);
    } else if (callee.owner() instanceof Expr.Call on
        && on.callee() instanceof Expr.Attribute inner
        && inner.name().text().equals(ON)
        && storeOf(inner.owner()) != null) {
      String owner = requireNonNull(storeOf(inner.owner()));
      if (on.arguments().size() != 1 || !on.keywords().isEmpty()) {
        throw wrongArguments(owner + ".on(machine)");
      }
      operation(builtin(owner, name), push(on.arguments().get(0)));
    } else {
      expressions.push(callee.owner());
      Method method =
          Method.named(name.text())
              .orElseThrow(() -> source.refusal(name.start(), Advice.unknownMethod(name.text())));
      out.emit(Op.FIND_METHOD, Method.TABLE.indexOf(method), 0, name.start());
      pushPlainArguments(method.signature());
      out.emit(Op.CALL_METHOD, Method.TABLE.indexOf(method), call.arguments().size(), name.start());
    }
  }

  /** The store that this names, unless a variable hides it. */
  private @Nullable String storeOf(Expr expr) {
    return expr instanceof Expr.Name name
            && Builtin.STORES.contains(name.name())
            && scope.slotOf(name.name()) < 0
        ? name.name()
        : null;
  }

  private Builtin builtin(String store, Token name) {
    return Builtin.named(store + "." + name.text())
        .orElseThrow(
            () -> source.refusal(name.start(), Advice.unknownOperation(store, name.text())));
  }

  private void pushPlainArguments(Signature signature) {
    if (!call.keywords().isEmpty()) {
      throw source.refusal(
          call.keywords().get(0).start(),
          tr("{0} takes no named arguments here. Write {1}.", signature.name(), signature.text()));
    }
    if (!signature.takes(call.arguments().size())) {
      throw wrongArguments(signature.text());
    }
    call.arguments().forEach(expressions::push);
  }

  private void operation(Builtin builtin, int machine) {
    List<String> parameters = builtin.parameters();
    List<Integer> positions = new ArrayList<>();
    call.arguments().forEach(argument -> positions.add(push(argument)));
    if (positions.size() > parameters.size() && !builtin.varargs()) {
      throw wrongArguments(builtin.signature());
    }
    while (positions.size() < parameters.size()) {
      positions.add(-1);
    }
    for (Expr.Keyword keyword : call.keywords()) {
      int index = parameters.indexOf(keyword.name());
      if (index < 0 || positions.get(index) >= 0) {
        throw wrongArguments(builtin.signature());
      }
      positions.set(index, push(keyword.value()));
    }
    int required = parameters.size() - builtin.defaults().size();
    for (int index = positions.indexOf(-1); index >= 0; index = positions.indexOf(-1)) {
      if (index < required) {
        throw wrongArguments(builtin.signature());
      }
      out.constant(
          Border.copyIn(builtin.defaults().get(index - required), new Meter(Long.MAX_VALUE)),
          call.start());
      positions.set(index, pushed++);
    }
    callHost(builtin, positions, machine, null);
  }

  private void send() {
    List<Expr> arguments = call.arguments();
    if (arguments.isEmpty()
        || !(arguments.get(0) instanceof Expr.Name sent)
        || scope.slotOf(sent.name()) >= 0
        || isPredefined(sent.name())) {
      throw refusal(
          tr(
              "send needs the bare name of a def, and then its arguments, as in send(refresh,"
                  + " id)."));
    }
    out.reference(sent, arguments.size() - 1, true);
    List<Integer> positions = new ArrayList<>();
    arguments.subList(1, arguments.size()).forEach(argument -> positions.add(push(argument)));
    int machine = -1;
    for (Expr.Keyword keyword : call.keywords()) {
      if (!keyword.name().equals(ON) || machine >= 0) {
        throw wrongArguments("send(function, args..., on=server)");
      }
      machine = push(keyword.value());
    }
    callHost(Builtin.SEND, positions, machine, sent.name());
  }

  private void callHost(
      Builtin builtin, List<Integer> positions, int machine, @Nullable String sent) {
    CallSite site = new CallSite(builtin, out.line(call.start()));
    out.emit(
        Op.CALL_HOST,
        out.operation(new Code.Operation(site, List.copyOf(positions), machine, sent)),
        pushed,
        call.start());
  }

  /** Gives the value's position among those of this call. */
  private int push(Expr value) {
    expressions.push(value);
    return pushed++;
  }

  private Refusal wrongArguments(String signature) {
    return refusal(tr("the arguments do not fit. Write {0}.", signature));
  }

  private Refusal refusal(String message) {
    return source.refusal(call.start(), message);
  }
}
