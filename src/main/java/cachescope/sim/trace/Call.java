package cachescope.sim.trace;

import java.util.Optional;

/**
 * An operation, and the site in its request's code that makes it.
 *
 * @param inStrategy whether that site is a step of a strategy, and not the service's own code
 * @param source the query whose answer the operation stores in a cache, if it does that
 */
public record Call(
    Operation operation,
    int site,
    boolean inStrategy,
    Address address,
    Optional<Operation.Query> source) {

  public Call(Operation operation, int site, boolean inStrategy) {
    this(operation, site, inStrategy, Address.ROUTED, Optional.empty());
  }
}
