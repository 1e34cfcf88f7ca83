package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.sim.trace.Held;
import java.util.List;

/**
 * What a rule said of one run.
 *
 * @param values the pieces of its text that decided, with what they came to
 */
public record Ruling(Rule rule, boolean kept, List<Held> values) {
  /** "cache.get(key) is 1; len(replies) is 2". */
  public String evidence() {
    return values.stream()
        .map(it -> tr("{0} is {1}", it.name(), it.value()))
        .collect(joining(tr("; ")));
  }

  String sentence() {
    String verdict =
        kept ? tr("The rule {0} holds.", rule.word()) : tr("The rule {0} is broken.", rule.word());
    return values.isEmpty() ? verdict : tr("{0} In it, {1}.", verdict, evidence());
  }
}
