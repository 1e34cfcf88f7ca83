package cachescope.system.strategy;

import cachescope.system.model.Row;
import cachescope.system.port.Sql;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/**
 * One thing that can be cached.
 *
 * @param query reads it from the database
 * @param ttl how long to cache what was found, or that nothing was; empty for not at all
 */
public record Slot(String key, Sql query, Function<Optional<Row>, Optional<Duration>> ttl) {}
