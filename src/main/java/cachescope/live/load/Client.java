package cachescope.live.load;

import cachescope.system.model.Profile;
import cachescope.system.service.UserService;

/** The user service's requests. */
final class Client implements Requests {
  private final GatedDatabase database;
  private final Ledger ledger;
  private final Meter meter;

  Client(GatedDatabase database, Ledger ledger, Meter meter) {
    this.database = database;
    this.ledger = ledger;
    this.meter = meter;
  }

  @Override
  public void read(Tier tier, int user) {
    UserService service = tier.service(database);
    // Looked up before the read begins: an edit that overlaps it may fairly be missed.
    long newest = ledger.newest(user);
    long statements = database.statements();
    long began = System.nanoTime();
    Profile profile = service.get(user).orElseThrow();
    meter.read(
        System.nanoTime() - began,
        database.statements() == statements,
        Ledger.edit(profile) < newest);
  }

  @Override
  public void edit(Tier tier, int wanted) {
    UserService service = tier.service(database);
    int user = ledger.claim(wanted);
    Profile profile = Ledger.profile(user, ledger.newest(user) + 1);
    long began = System.nanoTime();
    try {
      service.save(profile);
      meter.wrote(System.nanoTime() - began);
      ledger.acknowledge(user);
    } finally {
      ledger.free(user);
    }
  }
}
