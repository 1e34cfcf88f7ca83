package cachescope.sim.request;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.trace.CodeFault;
import cachescope.sim.trace.CodeLine;
import cachescope.sim.trace.CodeLocation;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Reply;
import cachescope.system.model.Catalogue;
import cachescope.system.model.InputException;
import cachescope.system.python.Builtin;
import cachescope.system.python.CallSite;
import cachescope.system.python.Datum;
import cachescope.system.python.Invocation;
import cachescope.system.python.Judgement;
import cachescope.system.python.Program;
import cachescope.system.python.PythonFault;
import cachescope.system.python.Refusal;
import cachescope.system.python.Site;
import cachescope.system.service.Settings;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A call of a lesson's own code, with the defs and the tables that there were when it started.
 *
 * @param server the app server that runs it, or empty for the first
 * @param generation how many sends it is from a request that the lesson started
 */
public record OwnRequest(
    Program program, Invocation call, Catalogue catalogue, String server, int generation)
    implements Request {

  private static final Set<Builtin> READS =
      EnumSet.of(
          Builtin.CACHE_GET,
          Builtin.CACHE_GETS,
          Builtin.LOCAL_GET,
          Builtin.DB_QUERY,
          Builtin.DB_ONE,
          Builtin.DB_BEGIN,
          Builtin.DB_COMMIT,
          Builtin.DB_ROLLBACK);

  /** Refuses a call that names, or could come to, a def which is not there. */
  public static OwnRequest of(
      Program program, Invocation call, Catalogue catalogue, String server) {
    check(program, call);
    return new OwnRequest(program, call, catalogue, server, 0);
  }

  /** Whether a def, with all that it calls, changes no store and sends no request. */
  public static boolean onlyReads(Program program, String function) {
    return calls(program, function).allMatch(READS::contains);
  }

  /** The check of {@link #of} alone. */
  public static void check(Program program, Invocation call) {
    try {
      program.check(call);
    } catch (Refusal refusal) {
      throw InputException.onLine(refusal.line(), refusal.getMessage());
    }
  }

  @Override
  public Reply run(Services services) {
    return run(services.operations());
  }

  /** A fault in its code is its reply. A mistake that no schedule could mend is thrown. */
  public Reply run(Operations operations) {
    try {
      return Reply.returning(program.run(call, new OwnHost(this, operations, Optional.empty())));
    } catch (PythonFault fault) {
      return Reply.failing(fault(fault));
    }
  }

  /** Runs it as a rule, whose faults are all mistakes. */
  public Judgement judge(Operations operations, Supplier<Datum> replies) {
    try {
      return program.judge(call, new OwnHost(this, operations, Optional.of(replies)));
    } catch (PythonFault fault) {
      CodeLocation where = fault(fault).location();
      throw InputException.onLine(
          where.line(), tr("the rule fails in {0}: {1}", where.phrase(), fault.getMessage()));
    }
  }

  /** The request that this one's send starts. */
  public OwnRequest sent(Operation.Send send) {
    return new OwnRequest(program, send.call(), catalogue, send.server(), generation + 1);
  }

  @Override
  public List<CodeLine> code(Settings settings) {
    return listing().lines();
  }

  /** The line that makes the call at this site. */
  public CodeLocation location(int site) {
    return listing().location(site);
  }

  CodeLocation location(Site site) {
    return OwnListing.location(program, site);
  }

  @Override
  public boolean writes() {
    return !onlyReads(program, call.function());
  }

  public boolean sends() {
    return calls(program, call.function()).anyMatch(Builtin.SEND::equals);
  }

  OwnListing listing() {
    return new OwnListing(program, call.function());
  }

  private static Stream<Builtin> calls(Program program, String function) {
    return program.reachedFrom(function).stream()
        .flatMap(it -> it.calls().stream())
        .map(CallSite::builtin);
  }

  private CodeFault fault(PythonFault fault) {
    Site site = Objects.requireNonNullElse(fault.site(), new Site(call.function(), 0));
    return new CodeFault(location(site), listing().site(site), fault.getMessage(), fault.limit());
  }
}
