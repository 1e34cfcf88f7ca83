package cachescope.sim.trace;

import cachescope.system.model.Table;
import java.util.List;
import java.util.Map;

/**
 * The most that a trace ever holds, so that a picture can make room from the start.
 *
 * @param rows the most rows of each table that is used at all
 * @param requests the names of the requests, in order of appearance
 */
public record Extent(
    boolean usesCache,
    int entries,
    Map<Table, Integer> rows,
    int browsers,
    List<String> requests) {}
