package cachescope.live.load;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import cachescope.system.store.JdbcDatabase;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One thread's connection and its requests. It tidies up after each, however that ends. */
final class Seat {
  private final JdbcDatabase connection;
  private final GatedDatabase database;
  private final Optional<OwnClient> own;
  private final Requests requests;

  Seat(Rig rig, JdbcDatabase connection, Gate gate, Ledger ledger, Meter meter) {
    this.connection = connection;
    database = new GatedDatabase(connection, gate);
    own = rig.own().map(code -> new OwnClient(code, connection, database, ledger, meter));
    requests = own.isPresent() ? own.get() : new Client(database, ledger, meter);
  }

  void read(Tier tier, int user) {
    run(tier, () -> requests.read(tier, user));
  }

  void edit(Tier tier, int user) {
    run(tier, () -> requests.edit(tier, user));
  }

  /**
   * Makes the rows that a lesson's own code needs, and tells whether stale reads can be told.
   *
   * @param caches gives an empty cache each time
   */
  boolean prepare(int users, Supplier<Tier> caches) {
    if (own.isEmpty()) {
      return true;
    }
    OwnClient client = own.get();
    try (Tier tier = caches.get()) {
      for (int user = 1; user <= users; user++) {
        int id = user;
        run(tier, () -> client.fill(tier, id));
        run(tier, () -> client.prime(tier, id));
      }
    }
    try (Tier tier = caches.get()) {
      Set<Boolean> echoes = new HashSet<>();
      IntStream.of(1, (users + 1) / 2, users)
          .distinct()
          .forEach(id -> run(tier, () -> echoes.add(client.probe(tier, id, users))));
      return !echoes.contains(false);
    }
  }

  private void run(Tier tier, Runnable request) {
    Optional<String> forgotten;
    try {
      request.run();
    } finally {
      forgotten = tier.release();
      if (database.inTransaction()) {
        database.end(connection::rollback);
      }
    }
    if (forgotten.isPresent()) {
      throw new InputException(
          tr(
              "a request has ended with the lock on {0} still held, so others would wait for ever."
                  + " Add cache.unlock.",
              forgotten.get()));
    }
  }
}
