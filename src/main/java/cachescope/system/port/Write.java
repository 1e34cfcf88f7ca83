package cachescope.system.port;

/**
 * A statement that changes at most one row.
 *
 * @param row selects that whole row. Two writes with an equal {@code row} contend for one row lock.
 */
public record Write(Sql sql, Sql row) {}
