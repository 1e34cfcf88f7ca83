package cachescope.live.load;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.request.OwnRequest;
import cachescope.sim.trace.CodeFault;
import cachescope.sim.trace.Reply;
import cachescope.system.model.InputException;
import cachescope.system.python.Datum;
import cachescope.system.python.Invocation;
import cachescope.system.store.JdbcDatabase;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/**
 * A lesson's own requests, on the lessons' interpreter. A write is handed a text such as {@code
 * v7.2.}, the second edit of id 7, so a reply that holds such a text tells how old it is.
 */
final class OwnClient implements Requests {
  private static final Pattern VERSION = Pattern.compile("v([0-9]{1,9})\\.([0-9]{1,18})\\.");

  private final OwnCode code;
  private final JdbcDatabase connection;
  private final GatedDatabase database;
  private final Ledger ledger;
  private final Meter meter;

  OwnClient(
      OwnCode code, JdbcDatabase connection, GatedDatabase database, Ledger ledger, Meter meter) {
    this.code = code;
    this.connection = connection;
    this.database = database;
    this.ledger = ledger;
    this.meter = meter;
  }

  @Override
  public void read(Tier tier, int user) {
    // Looked up before the read begins: an edit that overlaps it may fairly be missed.
    long newest = ledger.newest(user);
    long statements = database.statements();
    long began = System.nanoTime();
    Reply reply = run(port(tier, Optional.empty()), code.read(), Datum.of(user));
    meter.read(
        System.nanoTime() - began,
        database.statements() == statements,
        edit(reply, user).orElse(newest) < newest);
  }

  @Override
  public void edit(Tier tier, int wanted) {
    int user = ledger.claim(wanted);
    try {
      long began = System.nanoTime();
      boolean stored = write(tier, user, ledger.newest(user) + 1);
      meter.wrote(System.nanoTime() - began);
      if (stored) {
        ledger.acknowledge(user);
      }
    } finally {
      ledger.free(user);
    }
  }

  /** Makes an id's rows, before the load. */
  void fill(Tier tier, int user) {
    code.fill().ifPresent(fill -> run(port(tier, Optional.empty()), fill, Datum.of(user)));
  }

  /** Writes an id's first text, so that even its oldest value can be told. */
  void prime(Tier tier, int user) {
    if (code.writesValues()) {
      write(tier, user, 0);
    }
  }

  /**
   * Refuses a read that finds no row, and tells whether it gives back what the write was handed.
   */
  boolean probe(Tier tier, int user, int users) {
    OwnPort port = port(tier, Optional.empty());
    Reply reply = run(port, code.read(), Datum.of(user));
    if (port.foundNothing()) {
      throw new InputException(
          tr(
              "{0}({1}) finds no row, and a live load asks for every id from 1 to {2}. Name a def"
                  + " that fills in the rows of one id.",
              code.read(), Integer.toString(user), users));
    }
    return edit(reply, user).isPresent();
  }

  private boolean write(Tier tier, int user, long edit) {
    String name = code.write().orElseThrow();
    String text = "v" + user + "." + edit + ".";
    OwnPort port = port(tier, Optional.of(text));
    if (code.writesValues()) {
      run(port, name, Datum.of(user), Datum.of(text));
    } else {
      run(port, name, Datum.of(user));
    }
    return port.storedWatched();
  }

  private static OptionalLong edit(Reply reply, int user) {
    return VERSION
        .matcher(reply.text())
        .results()
        .filter(it -> Integer.parseInt(it.group(1)) == user)
        .mapToLong(it -> Long.parseLong(it.group(2)))
        .max();
  }

  private OwnPort port(Tier tier, Optional<String> watched) {
    return new OwnPort(tier, connection, database, watched);
  }

  /** A fault ends the whole load, whose figures would otherwise be those of other code. */
  private Reply run(OwnPort port, String function, Datum... arguments) {
    Invocation call = new Invocation(function, List.of(arguments));
    Reply reply;
    try {
      reply = new OwnRequest(code.program(), call, code.catalogue(), "", 0).run(port);
    } catch (InputException e) {
      throw e.placedAt(code.file(), 1);
    }
    CodeFault fault = reply.fault().orElse(null);
    if (fault != null) {
      throw InputException.at(
          code.file(),
          fault.location().line(),
          tr("{0} fails in {1}: {2}", call, fault.location().phrase(), fault.message()));
    }
    return reply;
  }
}
