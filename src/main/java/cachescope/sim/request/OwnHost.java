package cachescope.sim.request;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.trace.Address;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.CodeLocation;
import cachescope.sim.trace.Held;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.model.InputException;
import cachescope.system.python.Builtin;
import cachescope.system.python.Datum;
import cachescope.system.python.Frame;
import cachescope.system.python.Frames;
import cachescope.system.python.Host;
import cachescope.system.python.HostCall;
import cachescope.system.python.PythonFault;
import cachescope.system.python.Variable;
import cachescope.system.store.SqlRejection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Stands between one run of a lesson's own code and its port. */
final class OwnHost implements Host {
  static final int MOST_OPERATIONS = 500;
  private static final int MOST_GENERATIONS = 10;
  private static final int MOST_ROWS = 10_000;

  /** All that a paused request's next steps depend on. */
  private record Future(Object continuation, boolean inTransaction, int sent) {}

  private record Answered(HostCall call, Datum answer) {}

  private final OwnRequest request;
  private final Operations operations;
  private final Optional<Supplier<Datum>> replies;
  private final List<Answered> answered = new ArrayList<>();
  private boolean inTransaction;
  private int sent;
  private int rows;

  /** Only a rule has replies. */
  OwnHost(OwnRequest request, Operations operations, Optional<Supplier<Datum>> replies) {
    this.request = request;
    this.operations = operations;
    this.replies = replies;
  }

  @Override
  public Datum call(HostCall call, Frames frames) {
    admit(call);
    Result result;
    try {
      result =
          operations.perform(
              () -> describe(call, frames),
              () ->
                  new Locals(held(frames), new Future(frames.continuation(), inTransaction, sent)));
    } catch (SqlRejection rejection) {
      throw new PythonFault(rejection.getMessage());
    } catch (InputException refusal) {
      throw mistake(call, refusal.getMessage());
    }
    if (result instanceof Result.Rejected rejected) {
      throw rejected.mistake()
          ? mistake(call, rejected.reason())
          : new PythonFault(rejected.reason());
    }
    Builtin builtin = call.builtin();
    inTransaction = builtin == Builtin.DB_BEGIN || (inTransaction && !ends(builtin));
    sent += builtin == Builtin.SEND ? 1 : 0;
    rows += result instanceof Result.Changed changed ? changed.rows() : 0;
    Datum answer = OwnCalls.answer(builtin, result);
    answered.add(new Answered(call, answer));
    return answer;
  }

  @Override
  public Datum replies() {
    return replies.map(Supplier::get).orElseGet(Host.super::replies);
  }

  @Override
  public void ending(Frames frames) {
    operations.returning(() -> new Locals(held(frames), List.of()));
  }

  private void admit(HostCall call) {
    Builtin builtin = call.builtin();
    if (answered.size() == MOST_OPERATIONS) {
      throw PythonFault.pastLimit(
          tr("a request may make at most {0} operations. Does a loop never end?", MOST_OPERATIONS));
    }
    if (rows > MOST_ROWS) {
      throw PythonFault.pastLimit(
          tr("a request may change at most {0} rows. Does a loop never end?", MOST_ROWS));
    }
    if (builtin == Builtin.SEND && request.generation() == MOST_GENERATIONS) {
      throw PythonFault.pastLimit(
          tr(
              "a chain of sends may be at most {0} long. Does a def send itself for ever?",
              MOST_GENERATIONS));
    }
    if (builtin == Builtin.DB_BEGIN && inTransaction) {
      throw new PythonFault(tr("a transaction is already open. End it with db.commit() first."));
    }
    if (ends(builtin) && !inTransaction && replies.isEmpty()) {
      throw new PythonFault(
          tr(
              "no transaction is open, so each statement has committed by itself. Open one with"
                  + " db.begin()."));
    }
  }

  private Call describe(HostCall call, Frames frames) {
    Operation operation = new OwnCalls(call, request).operation(sent + 1);
    boolean stores = operation.kind() == Operation.Kind.CACHE_SET;
    return new Call(
        operation,
        request.listing().site(call.site()),
        false,
        address(call),
        stores ? source(frames.origin(1), call.arguments().get(1)) : Optional.empty());
  }

  /** The query that gave a value, if one did and the code has not changed the value since. */
  private Optional<Operation.Query> source(int origin, Datum value) {
    return Optional.of(origin)
        .filter(index -> index >= 0)
        .map(answered::get)
        .filter(it -> it.answer().equals(value))
        .map(it -> new OwnCalls(it.call(), request).operation(0))
        .filter(Operation.Query.class::isInstance)
        .map(Operation.Query.class::cast);
  }

  private Address address(HostCall call) {
    String named = call.machine();
    if (named != null && named.isEmpty()) {
      throw new InputException(tr("a machine's name cannot be empty."));
    }
    if (!OwnCalls.isLocal(call.builtin())) {
      return named == null || call.builtin() == Builtin.SEND
          ? Address.ROUTED
          : new Address(false, named);
    }
    if (replies.isPresent() && named == null) {
      throw new InputException(
          tr("a rule runs on no server. Name one, as in local.on(\"s1\").get(key)."));
    }
    if (replies.isEmpty() && named != null && !named.equalsIgnoreCase(request.server())) {
      throw new InputException(
          tr(
              "a request cannot reach into another server's memory. Send it a message, as in"
                  + " send(forget, key, on=\"{0}\").",
              named));
    }
    return new Address(true, named == null ? request.server() : named);
  }

  /** The call's own arguments are in the card's title, so they are left out while they last. */
  private List<Held> held(Frames frames) {
    Map<String, Held> held = new LinkedHashMap<>();
    List<Frame> visible = frames.visible();
    for (Frame frame : visible) {
      for (Variable variable : frame.variables()) {
        held.remove(variable.name());
        if (!variable.parameter() || !request.call().arguments().contains(variable.value())) {
          held.put(variable.name(), new Held(variable.name(), variable.value().repr()));
        }
      }
    }
    return List.copyOf(held.values());
  }

  private InputException mistake(HostCall call, String reason) {
    CodeLocation where = request.location(call.site());
    return InputException.onLine(where.line(), tr("in {0}: {1}", where.phrase(), reason));
  }

  private static boolean ends(Builtin builtin) {
    return builtin == Builtin.DB_COMMIT || builtin == Builtin.DB_ROLLBACK;
  }
}
