package cachescope.diagram.narration;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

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
        answer.more()
            ? tr("The query returns more than {0} rows.", answer.rows().size())
            : trn(
                answer.rows().size(), "The query returns {0} row.", "The query returns {0} rows.");
    List<QueryPlan.Access> accesses = answer.plan().accesses();
    Optional<QueryPlan.Access> scan =
        accesses.stream().filter(it -> it.index().isEmpty()).findFirst();
    if (scan.isPresent()) {
      return Caption.warning(returns)
          .then(
              tr(
                  "No index narrows the search, so the database reads all of {0}.",
                  scan.get().table()));
    }
    if (accesses.isEmpty()) {
      return Caption.plain(returns);
    }
    String index = accesses.get(0).index().orElseThrow();
    return Caption.good(returns)
        .then(
            switch (index) {
              case QueryPlan.PRIMARY_KEY -> tr("The database searches the primary key.");
              case QueryPlan.UNIQUE_INDEX -> tr("The database searches the unique index.");
              default -> tr("The database searches the index {0}.", index);
            })
        .then(
            answer.bare().scans()
                ? tr("Without an index, it has to read all of {0}.", accesses.get(0).table())
                : "");
  }
}
