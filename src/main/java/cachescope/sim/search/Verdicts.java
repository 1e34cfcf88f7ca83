package cachescope.sim.search;

import cachescope.sim.Simulation;
import cachescope.sim.World;
import cachescope.system.python.Datum;
import java.util.HashMap;
import java.util.Map;

/** Judges the ways in which a search's schedules end, each way once. */
final class Verdicts {
  private static final int END_BYTES = 100;
  private static final int REPLY_BYTES = 50;

  private record End(int world, int history, boolean stuck, Map<String, Datum> replies) {}

  private final Simulation simulation;
  private final Criterion criterion;
  private final Scope scope;
  private final Stores stores;
  private final Histories histories;
  private final boolean readsReplies;
  private final Footprint read = new Footprint();
  private final Map<End, Boolean> known = new HashMap<>();
  private long bytes;

  Verdicts(
      Simulation simulation, Criterion criterion, Scope scope, Stores stores, Histories histories) {
    this.simulation = simulation;
    this.criterion = criterion;
    this.scope = scope;
    this.stores = stores;
    this.histories = histories;
    readsReplies = criterion.rule().filter(Rule::readsReplies).isPresent();
  }

  boolean readsReplies() {
    return readsReplies;
  }

  boolean isBad(int world, int history, boolean stuck, Map<String, Datum> replies) {
    return histories.isBroken(history)
        || known.computeIfAbsent(new End(world, history, stuck, replies), this::judge);
  }

  /** For a rule, this is known only when all the ends have been judged. */
  Coverage coverage() {
    return criterion.match(
        property -> Coverage.of(simulation, property),
        rule -> Coverage.ofRule(read.sees(stores.used())));
  }

  long bytes() {
    return bytes;
  }

  private boolean judge(End end) {
    bytes += END_BYTES + (long) REPLY_BYTES * end.replies().size();
    World world = stores.at(end.world());
    return criterion.match(
        property ->
            property
                .judge(
                    new Aftermath(
                        world, scope.settings(), histories.get(end.history()), scope, end.stuck()))
                .isPresent(),
        rule -> !rule.judge(world, () -> replies(end), read).kept());
  }

  private Datum replies(End end) {
    Replies all = new Replies(simulation.state());
    end.replies().forEach(all::put);
    return all.dict();
  }
}
