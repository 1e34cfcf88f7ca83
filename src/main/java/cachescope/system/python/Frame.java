package cachescope.system.python;

import java.util.List;

/** A def under way: the index of its current line, and its bound variables in written order. */
public record Frame(String function, int line, List<Variable> variables) {
  public Frame {
    variables = List.copyOf(variables);
  }
}
