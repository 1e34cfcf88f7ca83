package cachescope.sim.history;

import cachescope.sim.trace.Reply;
import cachescope.system.model.Profile;
import cachescope.system.model.Row;
import cachescope.system.port.Sql;
import cachescope.system.service.CacheKeys;
import cachescope.system.service.Settings;
import cachescope.system.store.SessionSql;
import cachescope.system.store.UserSql;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One thing that requests read and write. Its value is a piece of text. */
public sealed interface Subject {
  /** The value of a row that is not there. */
  String ABSENT = "none";

  /** The key under which it is cached. */
  String key();

  /** Its value before anyone has written it. */
  String initial();

  /** Whether the database is meant to have it. */
  default boolean isStored(Settings settings) {
    return true;
  }

  /** Its value in the database. */
  String stored(Function<Sql, List<Row>> database);

  /** What a read with this reply has seen, if the reply tells. */
  Optional<String> seenIn(Reply reply);

  /**
   * Each field is a subject of its own, so an edit form that resets another field loses a write.
   */
  record Field(long id, Profile.Field field) implements Subject {
    @Override
    public String key() {
      return CacheKeys.USER + id;
    }

    @Override
    public String initial() {
      return field == Profile.Field.NAME ? ABSENT : "";
    }

    @Override
    public String stored(Function<Sql, List<Row>> database) {
      return database.apply(UserSql.profile(id)).stream()
          .map(row -> Profile.from(id, row))
          .map(user -> field == Profile.Field.NAME ? user.name() : user.city())
          .findFirst()
          .orElse(ABSENT);
    }

    @Override
    public Optional<String> seenIn(Reply reply) {
      return Optional.of(reply.text());
    }
  }

  /** Whether a session exists. It may always be denied, as it can expire. */
  record Session(String cookie) implements Subject {
    private static final String LIVE = "live";

    @Override
    public String key() {
      return CacheKeys.SESSION + cookie;
    }

    @Override
    public String initial() {
      return LIVE;
    }

    @Override
    public boolean isStored(Settings settings) {
      return settings.sessions() != Settings.SessionHome.CACHE;
    }

    @Override
    public String stored(Function<Sql, List<Row>> database) {
      return database.apply(SessionSql.owner(cookie)).isEmpty() ? ABSENT : LIVE;
    }

    @Override
    public Optional<String> seenIn(Reply reply) {
      return reply.equals(Reply.DENIED) ? Optional.empty() : Optional.of(LIVE);
    }
  }
}
