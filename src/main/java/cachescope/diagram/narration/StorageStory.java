package cachescope.diagram.narration;

import static cachescope.diagram.narration.Phrases.count;

import cachescope.sim.trace.Queried;
import cachescope.system.store.QueryPlan;
import cachescope.system.store.SqlConsole;
import java.util.List;
import java.util.Optional;

/** The captions of the SQL console. */
final class StorageStory {
  static final List<ExhibitStory<?>> STORIES =
      List.of(new ExhibitStory<>(Queried.class, StorageStory::queried));

  private StorageStory() {}

  private static Caption queried(Queried queried) {
    SqlConsole.Answer answer = queried.answer();
    String returns =
        "The query returns "
            + (answer.more() ? "more than " : "")
            + count(answer.rows().size(), "row.", "rows.");
    List<QueryPlan.Access> accesses = answer.plan().accesses();
    Optional<QueryPlan.Access> scan =
        accesses.stream().filter(it -> it.index().isEmpty()).findFirst();
    if (scan.isPresent()) {
      return Caption.warning(
          returns
              + " No index narrows the search, so the database reads all of "
              + scan.get().table()
              + ".");
    }
    if (accesses.isEmpty()) {
      return Caption.plain(returns);
    }
    String index = accesses.get(0).index().orElseThrow();
    return Caption.good(
            returns
                + " The database searches the "
                + (index.contains(" ") ? "" : "index ")
                + index
                + ".")
        .then(
            answer.bare().scans()
                ? "Without an index, it has to read all of " + accesses.get(0).table() + "."
                : "");
  }
}
