package cachescope.sim.request;

import cachescope.system.port.Cache;
import cachescope.system.port.Database;
import cachescope.system.port.Secrets;
import cachescope.system.service.AuthService;
import cachescope.system.service.FeedService;
import cachescope.system.service.FriendshipService;
import cachescope.system.service.Settings;
import cachescope.system.service.UserService;
import cachescope.system.strategy.Interpreter;
import java.time.InstantSource;
import java.util.function.IntConsumer;

/** The user system, wired to one set of ports. */
public record Services(
    UserService users,
    AuthService auth,
    FriendshipService friendships,
    Cache cache,
    InstantSource clock,
    Settings settings,
    Database database,
    Operations operations) {

  public Services(
      UserService users,
      AuthService auth,
      FriendshipService friendships,
      Cache cache,
      InstantSource clock,
      Settings settings,
      Database database) {
    this(users, auth, friendships, cache, clock, settings, database, Operations.NONE);
  }

  /** The same, with a port for a lesson's own code. */
  public Services with(Operations port) {
    return new Services(users, auth, friendships, cache, clock, settings, database, port);
  }

  public FeedService feed() {
    return new FeedService(database, friendships, clock, settings);
  }

  public static Services over(
      Cache cache,
      Database database,
      Secrets secrets,
      InstantSource clock,
      IntConsumer cursor,
      Settings settings) {
    Interpreter stores = new Interpreter(cache, database, cursor);
    return new Services(
        new UserService(stores, settings),
        new AuthService(database, stores, secrets, clock, settings),
        new FriendshipService(database, settings),
        cache,
        clock,
        settings,
        database);
  }
}
