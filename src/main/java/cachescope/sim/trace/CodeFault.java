package cachescope.sim.trace;

/**
 * What ended a request in its own code, such as {@code None + 1}.
 *
 * @param site the line of its card
 * @param limit whether it passed a limit, which real Python would not have stopped at
 */
public record CodeFault(CodeLocation location, int site, String message, boolean limit) {}
