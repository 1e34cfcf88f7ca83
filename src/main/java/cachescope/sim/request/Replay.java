package cachescope.sim.request;

import cachescope.sim.trace.Call;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.system.model.Row;
import cachescope.system.model.Value;
import cachescope.system.port.Cache;
import cachescope.system.port.Database;
import cachescope.system.port.Secrets;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.service.Settings;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The ports of a request that is being resumed. It runs again from its start, each call is answered
 * from the log, and the first operation that the log does not have unwinds it. The clock and the
 * secrets go through the log too, but do not pause.
 */
final class Replay implements Cache, Database, Secrets, InstantSource, Operations {
  /** Unwinds the service's stack. It is control flow, so it carries no stack trace. */
  private static final class Pause extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final transient Call call;

    Pause(Call call) {
      super(null, null, false, false);
      this.call = call;
    }
  }

  private final List<Result> log;
  private final Settings settings;
  private final Instant now;
  private final String entropy;
  private @Nullable Locals locals;
  private int answered;
  private int site;
  private int firstStrategySite = -1;

  private Replay(List<Result> log, Settings settings, Instant now, String entropy) {
    this.log = new ArrayList<>(log);
    this.settings = settings;
    this.now = now;
    this.entropy = entropy;
  }

  static Progress run(Request request, Settings settings, List<Result> log, Instant now) {
    Replay ports = new Replay(log, settings, now, request.entropy());
    try {
      Services services = Services.over(ports, ports, ports, ports, ports::atStep, settings);
      return ports.progress(
          request, Optional.empty(), Optional.of(request.run(services.with(ports))));
    } catch (Pause pause) {
      return ports.progress(request, Optional.of(pause.call), Optional.empty());
    }
  }

  @Override
  public Result perform(Supplier<Call> call, Supplier<Locals> inHand) {
    if (answered == log.size()) {
      locals = inHand.get();
      throw new Pause(call.get());
    }
    return log.get(answered++);
  }

  @Override
  public void returning(Supplier<Locals> inHand) {
    locals = inHand.get();
  }

  @Override
  public Optional<Value> get(String key, OnMiss onMiss) {
    return operate(new Operation.Get(key, onMiss)) instanceof Result.Hit hit
        ? Optional.of(hit.value())
        : Optional.empty();
  }

  @Override
  public boolean set(String key, Value value, Duration ttl, Condition condition) {
    return flag(new Operation.Put(key, value, ttl, condition));
  }

  @Override
  public void setDirty(String key, Value value, Duration ttl, Write write) {
    operate(new Operation.PutDirty(key, value, ttl, write));
  }

  @Override
  public boolean delete(String key) {
    return flag(new Operation.Delete(key));
  }

  @Override
  public void lock(String key) {
    operate(new Operation.Lock(key));
  }

  @Override
  public void unlock(String key) {
    operate(new Operation.Unlock(key));
  }

  @Override
  public List<Row> read(Sql query) {
    return ((Result.Rows) operate(new Operation.Read(query))).rows();
  }

  @Override
  public boolean write(Write write) {
    return flag(new Operation.Update(List.of(write)));
  }

  @Override
  public void begin() {
    operate(new Operation.Begin());
  }

  @Override
  public void commit() {
    operate(new Operation.Commit());
  }

  @Override
  public boolean transaction(List<Write> writes) {
    return settings.transactions() == Settings.Transactions.STEPS
        ? Database.super.transaction(writes)
        : flag(new Operation.Update(writes));
  }

  @Override
  public Instant instant() {
    return ((Result.Time) remember(() -> new Result.Time(now))).now();
  }

  @Override
  public String newSessionKey() {
    return ((Result.Text) remember(() -> new Result.Text(secrets().newSessionKey()))).text();
  }

  @Override
  public String hash(String password) {
    return ((Result.Text) remember(() -> new Result.Text(secrets().hash(password)))).text();
  }

  @Override
  public boolean matches(String password, String hash) {
    return ((Result.Flag) remember(() -> new Result.Flag(secrets().matches(password, hash)))).yes();
  }

  private Progress progress(Request request, Optional<Call> next, Optional<Reply> reply) {
    return locals == null
        ? new Progress(request, settings, List.copyOf(log), next, reply)
        : new Progress(request, settings, List.copyOf(log), next, reply, locals);
  }

  private Secrets secrets() {
    return SeededSecrets.from(entropy + "/" + answered);
  }

  private void atStep(int index) {
    if (firstStrategySite < 0) {
      firstStrategySite = site;
    }
    site = firstStrategySite + index;
  }

  private boolean flag(Operation operation) {
    return ((Result.Flag) operate(operation)).yes();
  }

  private Result operate(Operation operation) {
    if (answered == log.size()) {
      throw new Pause(new Call(operation, site, firstStrategySite >= 0));
    }
    site++;
    return log.get(answered++);
  }

  private Result remember(Supplier<Result> compute) {
    if (answered == log.size()) {
      log.add(compute.get());
    }
    return log.get(answered++);
  }
}
