package cachescope.sim.history;

import java.util.function.UnaryOperator;

/** A value that mentions requests by name, which matters when two of them trade places. */
public interface Renamable<T> {
  /** The same, with each request's name replaced. */
  T renamed(UnaryOperator<String> rename);

  /** Zero if the request is not mentioned. Otherwise a number that does not depend on its name. */
  int role(String who);
}
