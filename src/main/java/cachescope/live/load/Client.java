package cachescope.live.load;

import cachescope.system.model.Profile;
import cachescope.system.service.UserService;

/** Makes one thread's requests, and times and judges each. */
final class Client {
  private final GatedDatabase database;
  private final Ledger ledger;
  private final Meter meter;

  Client(GatedDatabase database, Ledger ledger, Meter meter) {
    this.database = database;
    this.ledger = ledger;
    this.meter = meter;
  }

  void read(Tier tier, int user) {
    UserService service = tier.service(database);
    // Looked up before the read begins: an edit that overlaps it may fairly be missed.
    long newest = ledger.newest(user);
    long queries = database.queries();
    long began = System.nanoTime();
    Profile profile = service.get(user).orElseThrow();
    meter.read(
        System.nanoTime() - began, database.queries() == queries, Ledger.edit(profile) < newest);
  }

  void edit(Tier tier, int wanted) {
    UserService service = tier.service(database);
    int user = ledger.claim(wanted);
    Profile profile = Ledger.profile(user, ledger.newest(user) + 1);
    long began = System.nanoTime();
    service.save(profile);
    meter.wrote(System.nanoTime() - began);
    ledger.acknowledge(user);
  }
}
