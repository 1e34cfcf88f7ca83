package cachescope.diagram.narration;

import static cachescope.diagram.narration.Phrases.brief;
import static cachescope.diagram.narration.Phrases.count;

import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Outage;
import cachescope.sim.cluster.Partition;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.State;
import cachescope.system.cache.CacheChange;
import cachescope.system.model.Table;
import java.util.List;

/** The caption of something that was done to the machines. */
final class MachineStory {
  private static final int MOST_LISTED = 4;

  private final Moment moment;
  private final State state;
  private final Directory directory;
  private final Topology topology;

  MachineStory(Moment moment, State state) {
    this.moment = moment;
    this.state = state;
    directory = state.machines().directory();
    topology = directory.topology();
  }

  /** "A, B and C", or the first few and a count. */
  static String listed(List<String> names) {
    if (names.size() > MOST_LISTED) {
      return String.join(", ", names.subList(0, MOST_LISTED - 1))
          + " and "
          + (names.size() - MOST_LISTED + 1)
          + " more";
    }
    int last = names.size() - 1;
    return last < 1
        ? String.join("", names)
        : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
  }

  Caption tell(Incident incident) {
    if (incident instanceof Incident.Joined it) {
      return joined(it);
    }
    if (incident instanceof Incident.Left it) {
      return left(it);
    }
    if (incident instanceof Incident.Split it) {
      return Caption.plain(
              "The " + it.table().sqlName() + " table now belongs on " + it.home() + ".")
          .then(toMove());
    }
    if (incident instanceof Incident.Killed it) {
      return killed(it.machine());
    }
    if (incident instanceof Incident.Revived it) {
      return revived(it);
    }
    if (incident instanceof Incident.Delivered it) {
      return delivered(it);
    }
    return incident instanceof Incident.FailedOver it
        ? failedOver(it)
        : moved(incident).then(retired());
  }

  private Caption joined(Incident.Joined joined) {
    String name = joined.name();
    return switch (joined.role()) {
      case PRIMARY -> Caption.plain("The shard " + name + " joins, empty.").then(toMove());
      case CACHE -> Caption.plain("The cache node " + name + " joins, empty.").then(outOfReach());
      case REPLICA ->
          Caption.plain(
              "The replica "
                  + name
                  + " starts as a full copy of "
                  + topology.primary(topology.machine(name).shard()).name()
                  + ". Later writes will reach it through a log.");
    };
  }

  private Caption left(Incident.Left left) {
    String name = left.name();
    return switch (left.role()) {
      case PRIMARY ->
          topology.databases().contains(name)
              ? Caption.plain("The shard " + name + " is leaving.").then(toMove())
              : Caption.plain("The shard " + name + " held no rows, so it is gone at once.");
      case CACHE ->
          Caption.plain(
                  "The cache node " + name + " is removed, and the others take over its keys.")
              .then(outOfReach())
              .then(stale());
      case REPLICA -> Caption.plain("The replica " + name + " is removed.");
    };
  }

  private Caption killed(Machine machine) {
    String name = machine.name();
    if (machine.role() == Machine.Role.CACHE) {
      return topology.all(Machine.Role.CACHE).stream().noneMatch(Machine::up)
          ? Caption.warning(
              name
                  + " stops answering, and no cache node is left. Every read now goes to the"
                  + " database.")
          : Caption.warning(name + " stops answering, so its keys pass to the next node.")
              .then(outOfReach())
              .then(stale());
    }
    List<Outage> outages = Outage.all(state);
    if (machine.role() == Machine.Role.REPLICA) {
      return Caption.warning(
          "The replica " + name + " stops answering. Writes will pile up in its log.");
    }
    if (outages.isEmpty()) {
      return Caption.warning(name + " stops answering, and no user's rows are out of reach.")
          .then(topology.copies() > 1 ? "Each has a copy on another shard." : "");
    }
    List<Table> unreadable =
        outages.stream().flatMap(it -> it.unreadable().stream()).distinct().sorted().toList();
    String who = listed(outages.stream().map(it -> brief(it.name())).toList());
    return Caption.bad(
        name
            + " stops answering. "
            + (unreadable.isEmpty()
                ? "A replica can still be read, but nothing can be written for " + who + "."
                : "Rows in "
                    + listed(unreadable.stream().map(Table::sqlName).toList())
                    + " are out of reach for "
                    + who
                    + "."));
  }

  private Caption revived(Incident.Revived revived) {
    String name = revived.machine().name();
    if (revived.machine().role() == Machine.Role.CACHE) {
      return (revived.wiped()
              ? Caption.good(
                  name
                      + " comes back empty, and takes its keys again. It has nothing old to serve.")
              : Caption.plain(
                  name + " comes back with the entries that it had, and takes its keys again."))
          .then(stale());
    }
    if (revived.wiped()) {
      return Caption.warning(
          name
              + " comes back as a replica. It is made equal to the new primary, so the writes that"
              + " only it had are gone for good.");
    }
    int behind = directory.log(name).size();
    return Caption.good(name + " comes back, with the rows that it had on disk.")
        .then(
            revived.missed() == 0
                ? ""
                : "It missed "
                    + count(revived.missed(), "write", "writes")
                    + ", and now catches up.")
        .then(behind == 0 ? "" : "It is " + count(behind, "write", "writes") + " behind.");
  }

  private Caption moved(Incident incident) {
    if (incident instanceof Incident.Copied it) {
      return Caption.plain(
          count(it.rows(), "row", "rows")
              + " of "
              + subject(it.first())
              + (it.rows() == 1 ? " is" : " are")
              + " copied from "
              + it.from()
              + " to "
              + listed(it.to())
              + ". Requests still go to "
              + it.from()
              + ".");
    }
    if (incident instanceof Incident.Switched it) {
      String late =
          it.late() == 0
              ? ""
              : "What has changed since the copy is sent again: "
                  + count(it.late(), "row. ", "rows. ");
      return Caption.good(
          late
              + "Requests for "
              + subject(it.first())
              + " now go to "
              + listed(directory.holders(it.first()))
              + "."
              + (it.from().isEmpty()
                  ? ""
                  : " Only now "
                      + (it.from().size() == 1 ? "does " : "do ")
                      + listed(it.from())
                      + " give up the old rows."));
    }
    if (incident instanceof Incident.Stalled it) {
      return Caption.warning(
          "The move of "
              + subject(it.first())
              + " has to wait, as "
              + it.down()
              + " is down. Nothing is lost: the rows are still on "
              + it.holder()
              + ".");
    }
    long left = directory.keysToMove();
    return Caption.good(
            "The rows of "
                + count(((Incident.MovedAll) incident).keys(), "key", "keys")
                + " are copied, switched over, and deleted from their old places.")
        .then(
            Caption.warning(
                left == 0 ? "" : count(left, "key waits", "keys wait") + " for a dead machine."));
  }

  private Caption delivered(Incident.Delivered delivered) {
    String who = listed(delivered.replicas());
    int behind = delivered.replicas().stream().mapToInt(it -> directory.log(it).size()).sum();
    String what =
        delivered.writes().size() == 1
            ? "the write of " + Phrases.row(delivered.writes().get(0))
            : delivered.replicas().size() == 1
                ? delivered.writes().size() + " writes"
                : "what was waiting";
    return Caption.good(
            "The log delivers "
                + what
                + " to "
                + who
                + ". "
                + (behind > 0
                    ? "It is still " + behind + " behind."
                    : delivered.replicas().size() == 1
                        ? "It has caught up."
                        : "They have caught up."))
        .then(stale());
  }

  private Caption failedOver(Incident.FailedOver failover) {
    String opening = failover.to() + " takes over from " + failover.from() + ".";
    List<Change.InTable> lost = failover.lost();
    return lost.isEmpty()
        ? Caption.good(opening + " It had every write, so nothing is lost.")
        : Caption.bad(
            opening
                + " It never got the end of the log, so "
                + (lost.size() == 1
                    ? "the acknowledged write to " + Phrases.row(lost.get(0)) + " is lost."
                    : "acknowledged writes to " + lost.size() + " rows are lost."));
  }

  private String toMove() {
    long keys = directory.keysToMove();
    return keys == 0
        ? "No row has to move."
        : count(keys, "key has", "keys have")
            + " rows to move. Until then, requests find them in their old places.";
  }

  private String retired() {
    return moment.clusterChanges(ClusterChange.Arranged.class).isEmpty()
        ? ""
        : "The empty shard is gone.";
  }

  private String outOfReach() {
    int entries = moment.cacheChanges(CacheChange.OutOfReach.class).size();
    return entries == 0
        ? ""
        : "Entries do not move, so " + count(entries, "hit becomes a miss.", "hits become misses.");
  }

  private Caption stale() {
    return Caption.bad(
        state.divergences().keySet().stream()
            .filter(state::isStale)
            .findFirst()
            .map(key -> Narrator.disagreement(key, state))
            .orElse(""));
  }

  private static String subject(Partition partition) {
    return switch (partition.table()) {
          case SESSIONS -> "session ";
          case CELLS -> "the wide row ";
          default -> "user ";
        }
        + brief(partition.key());
  }
}
