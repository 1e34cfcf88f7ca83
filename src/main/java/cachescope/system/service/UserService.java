package cachescope.system.service;

import cachescope.system.model.Profile;
import cachescope.system.model.Row;
import cachescope.system.store.UserSql;
import cachescope.system.strategy.Interpreter;
import cachescope.system.strategy.Slot;
import java.time.Duration;
import java.util.Optional;

/** Reads and edits profiles, through whichever strategy is set. */
public final class UserService {
  private final Interpreter stores;
  private final Settings settings;

  public UserService(Interpreter stores, Settings settings) {
    this.stores = stores;
    this.settings = settings;
  }

  public Optional<Profile> get(long id) {
    return stores.read(settings.strategy(), slot(id)).map(row -> Profile.from(id, row));
  }

  public void save(Profile user) {
    stores.write(
        settings.strategy(), slot(user.id()), Optional.of(user.toRow()), UserSql.update(user));
  }

  private Slot slot(long id) {
    return new Slot(CacheKeys.USER + id, UserSql.profile(id), this::ttl);
  }

  private Optional<Duration> ttl(Optional<Row> row) {
    if (row.isPresent()) {
      return Optional.of(settings.ttl());
    }
    return settings.notFoundTtl().isZero() ? Optional.empty() : Optional.of(settings.notFoundTtl());
  }
}
