package cachescope.sim.search;

import java.util.Optional;
import java.util.function.Function;

/** What a schedule is judged by: a built-in property, or a lesson's own rule. */
public sealed interface Criterion permits Property, Rule {
  /** As a command names it: "ends-stale", "fresh(1)". */
  String word();

  String title();

  /** What one bad schedule does, or several do: "ends stale", "end stale". */
  String predicate(boolean one);

  /** What a student who is to break it is told. */
  String goal();

  /** What it can find fault with, in a sentence. */
  String subjects();

  <R> R match(Function<Property, R> builtIn, Function<Rule, R> own);

  default Optional<Rule> rule() {
    return match(property -> Optional.empty(), Optional::of);
  }
}
