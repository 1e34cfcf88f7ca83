package cachescope.sim.cluster;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.RowId;
import cachescope.sim.trace.Address;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.Wait;
import cachescope.system.model.Catalogue;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.python.Datum;
import cachescope.system.store.OwnSql;
import cachescope.system.store.RowAccess;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** All the database machines, as one request after another meets them. */
public final class Databases {
  private final Directory directory;
  private final Disks disks;
  private final Router router;
  private final OwnRouter ownRouter;
  private final Writer writer;
  private final Transactions transactions;
  private final Consumer<Change> changes;

  /** All that the databases hold, as a value. */
  record Image(
      Catalogue catalogue,
      Map<String, Map<RowId, Optional<Row>>> rows,
      Map<String, Transaction> open,
      Map<List<String>, Integer> turns) {}

  Databases(
      Directory directory,
      Disks disks,
      Consumer<ClusterChange> machineChanges,
      Consumer<Change> changes) {
    this.directory = directory;
    this.disks = disks;
    this.changes = changes;
    router = new Router(directory, disks, machineChanges);
    ownRouter = new OwnRouter(directory, disks, router);
    transactions = new Transactions(changes);
    writer = new Writer(directory, disks, router, ownRouter, transactions, machineChanges, changes);
  }

  public Catalogue catalogue() {
    return disks.catalogue();
  }

  /** Gives every machine the tables and indexes that this catalogue has more. */
  public void extend(Catalogue next) {
    Optional<String> open = transactions.rivals("").keySet().stream().findFirst();
    if (open.isPresent()) {
      throw new InputException(
          tr(
              "the tables cannot change while {0} has a transaction open. Finish that request"
                  + " first.",
              open.get()));
    }
    next.indexes().stream()
        .skip(catalogue().indexes().size())
        .filter(index -> index.unique() && catalogue().tables().contains(index.table()))
        .forEach(index -> ownRouter.requireEnforceable(index.table(), index.columns()));
    disks.extend(next);
    changes.accept(new Change.Catalogued(next));
  }

  /** What the request would have to wait for. */
  public Optional<Wait> blocker(String who, Operation.OnDatabase operation, Address address) {
    if (transactions.rivals(who).isEmpty()
        || transactions.of(who).filter(Transaction::lost).isPresent()) {
      return Optional.empty();
    }
    return operation.visit(new Claims(address)).stream()
        .flatMap(route -> writer.holder(who, route).stream())
        .findFirst()
        .map(holder -> new Wait(Wait.Resource.ROW_LOCK, holder));
  }

  /** Makes a call that has no blocker, or throws {@link Unreachable}. */
  public Result perform(String who, Operation.OnDatabase operation, Address address) {
    Optional<Transaction> open = transactions.of(who);
    if (open.filter(Transaction::lost).isPresent()) {
      router.hop(open.get().machine(), "", Hop.Kind.DOWN);
      throw new Unreachable();
    }
    return operation.visit(new Caller(who, address, open));
  }

  /** Makes a write that is part of the scene, so a replica that is up to date stays so. */
  public Result given(Operation.OnDatabase write) {
    List<Machine> current =
        directory.receivers().stream().filter(it -> directory.log(it.name()).isEmpty()).toList();
    Result result = perform("", write, Address.ROUTED);
    current.forEach(replica -> disks.deliver(replica, Integer.MAX_VALUE));
    return result;
  }

  /** Rolls back what the request has not committed. */
  public void release(String who) {
    transactions.end(who);
  }

  public boolean canWrite(Write write) {
    return writer.canWrite(write);
  }

  /** The acknowledged rows, whether or not any request could reach them now. */
  public List<Row> truth(Sql query) {
    return router.truth(query);
  }

  /** The same for an author's query, or the rows of the one machine that it names. */
  public List<List<Datum>> truth(OwnSql query, Address address) {
    return ownRouter.truth(query, address);
  }

  void died(String machine) {
    transactions.loseThoseOn(machine);
  }

  Image image() {
    return new Image(catalogue(), disks.image(), transactions.image(), router.image());
  }

  void restore(Image image) {
    disks.restore(image.rows(), image.catalogue());
    transactions.restore(image.open());
    router.restore(image.turns());
  }

  /** The statements of a call that need rows to themselves. */
  private final class Claims implements Operation.DatabaseVisitor<List<Route>> {
    private final Address address;

    Claims(Address address) {
      this.address = address;
    }

    @Override
    public List<Route> read(Operation.Read read) {
      return List.of();
    }

    @Override
    public List<Route> query(Operation.Query query) {
      return query.sql().verb() == OwnSql.Verb.LOCK
          ? List.of(ownRouter.route(query.sql(), address))
          : List.of();
    }

    @Override
    public List<Route> update(Operation.Update update) {
      return update.writes().stream().map(writer::route).toList();
    }

    @Override
    public List<Route> execute(Operation.Execute execute) {
      return List.of(ownRouter.route(execute.sql(), address));
    }

    @Override
    public List<Route> begin(Operation.Begin begin) {
      return List.of();
    }

    @Override
    public List<Route> commit(Operation.Commit commit) {
      return List.of();
    }

    @Override
    public List<Route> rollback(Operation.Rollback rollback) {
      return List.of();
    }
  }

  /** Makes one request's call. */
  private final class Caller implements Operation.DatabaseVisitor<Result> {
    private final String who;
    private final Address address;
    private final Optional<Transaction> open;

    Caller(String who, Address address, Optional<Transaction> open) {
      this.who = who;
      this.address = address;
      this.open = open;
    }

    @Override
    public Result read(Operation.Read read) {
      return new Result.Rows(router.read(read.query(), open));
    }

    @Override
    public Result query(Operation.Query query) {
      OwnSql sql = query.sql();
      return new Result.Selected(
          sql.verb() == OwnSql.Verb.LOCK
              ? writer.lock(who, ownRouter.route(sql, address))
              : ownRouter.read(sql, address, open));
    }

    @Override
    public Result update(Operation.Update update) {
      return new Result.Flag(writer.write(who, update.writes()));
    }

    @Override
    public Result execute(Operation.Execute execute) {
      RowAccess.Edit edit = writer.write(who, ownRouter.route(execute.sql(), address));
      return new Result.Changed(edit.count(), edit.duplicate());
    }

    @Override
    public Result begin(Operation.Begin begin) {
      transactions.put(who, Transaction.EMPTY);
      return new Result.Flag(true);
    }

    @Override
    public Result commit(Operation.Commit commit) {
      open.ifPresent(writer::commit);
      return end();
    }

    @Override
    public Result rollback(Operation.Rollback rollback) {
      return end();
    }

    private Result end() {
      open.map(Transaction::machine)
          .filter(directory.topology().names()::contains)
          .ifPresent(machine -> router.hop(machine, "", Hop.Kind.WRITE));
      transactions.end(who);
      return new Result.Flag(true);
    }
  }
}
