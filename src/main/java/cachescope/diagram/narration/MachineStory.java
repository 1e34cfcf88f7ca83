package cachescope.diagram.narration;

import static cachescope.diagram.narration.Phrases.brief;
import static cachescope.diagram.narration.Phrases.listed;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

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
import cachescope.system.model.SqlTable;
import java.util.List;
import java.util.Optional;

/** The caption of something that was done to the machines. */
final class MachineStory {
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

  Caption tell(Incident incident) {
    if (incident instanceof Incident.Joined it) {
      return joined(it);
    }
    if (incident instanceof Incident.Left it) {
      return left(it);
    }
    if (incident instanceof Incident.Split it) {
      return Caption.plain(
              tr("The {0} table now belongs on {1}.", it.sqlTable().sqlName(), it.home()))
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
      case PRIMARY -> Caption.plain(tr("The shard {0} joins, empty.", name)).then(toMove());
      case CACHE -> Caption.plain(tr("The cache node {0} joins, empty.", name)).then(outOfReach());
      case REPLICA ->
          Caption.plain(
              tr(
                  "The replica {0} starts as a full copy of {1}. Later writes will reach it through"
                      + " a log.",
                  name, topology.primary(topology.machine(name).shard()).name()));
    };
  }

  private Caption left(Incident.Left left) {
    String name = left.name();
    return switch (left.role()) {
      case PRIMARY ->
          topology.databases().contains(name)
              ? Caption.plain(tr("The shard {0} is leaving.", name)).then(toMove())
              : Caption.plain(tr("The shard {0} held no rows, so it is gone at once.", name));
      case CACHE ->
          Caption.plain(
                  tr("The cache node {0} is removed, and the others take over its keys.", name))
              .then(outOfReach())
              .then(stale());
      case REPLICA -> Caption.plain(tr("The replica {0} is removed.", name));
    };
  }

  private Caption killed(Machine machine) {
    String name = machine.name();
    if (machine.role() == Machine.Role.CACHE && namesNodes()) {
      return Caption.warning(
              tr(
                  "{0} stops answering. A call that names it finds nothing and stores nothing.",
                  name))
          .then(stale());
    }
    if (machine.role() == Machine.Role.CACHE) {
      return topology.all(Machine.Role.CACHE).stream().noneMatch(Machine::up)
          ? Caption.warning(
              tr(
                  "{0} stops answering, and no cache node is left. Every read now goes to the"
                      + " database.",
                  name))
          : Caption.warning(tr("{0} stops answering, so its keys pass to the next node.", name))
              .then(outOfReach())
              .then(stale());
    }
    List<Outage> outages = Outage.all(state);
    if (machine.role() == Machine.Role.REPLICA) {
      return Caption.warning(
          tr("The replica {0} stops answering. Writes will pile up in its log.", name));
    }
    Optional<String> own = OwnOutage.sentence(state);
    if (outages.isEmpty() && own.isPresent()) {
      return Caption.bad(tr("{0} stops answering.", name)).then(own.get());
    }
    if (outages.isEmpty()) {
      return Caption.warning(tr("{0} stops answering, and no user's rows are out of reach.", name))
          .then(topology.copies() > 1 ? tr("Each has a copy on another shard.") : "");
    }
    List<SqlTable> unreadable =
        outages.stream().flatMap(it -> it.unreadableTables().stream()).distinct().sorted().toList();
    String who = listed(outages.stream().map(it -> brief(it.name())).toList());
    return Caption.bad(
            unreadable.isEmpty()
                ? tr(
                    "{0} stops answering. A replica can still be read, but nothing can be written"
                        + " for {1}.",
                    name, who)
                : tr(
                    "{0} stops answering. Rows in {1} are out of reach for {2}.",
                    name, listed(unreadable.stream().map(SqlTable::sqlName).toList()), who))
        .then(own.orElse(""));
  }

  /** Whether the latest requests choose their cache nodes themselves, and so pass nothing on. */
  private boolean namesNodes() {
    return state.cards().stream()
        .flatMap(card -> card.actor().code().stream())
        .anyMatch(line -> line.text().contains("cache.on("));
  }

  private Caption revived(Incident.Revived revived) {
    String name = revived.machine().name();
    if (revived.machine().role() == Machine.Role.CACHE) {
      return (revived.wiped()
              ? Caption.good(
                  tr(
                      "{0} comes back empty, and takes its keys again. It has nothing old to"
                          + " serve.",
                      name))
              : Caption.plain(
                  tr(
                      "{0} comes back with the entries that it had, and takes its keys again.",
                      name)))
          .then(stale());
    }
    if (revived.wiped()) {
      return Caption.warning(
          tr(
              "{0} comes back as a replica. It is made equal to the new primary, so the writes that"
                  + " only it had are gone for good.",
              name));
    }
    int behind = directory.log(name).size();
    return Caption.good(tr("{0} comes back, with the rows that it had on disk.", name))
        .then(
            revived.missed() == 0
                ? ""
                : trn(
                    revived.missed(),
                    "It missed {0} write, and now catches up.",
                    "It missed {0} writes, and now catches up."))
        .then(
            behind == 0 ? "" : trn(behind, "It is {0} write behind.", "It is {0} writes behind."));
  }

  private Caption moved(Incident incident) {
    if (incident instanceof Incident.Copied it) {
      return Caption.plain(
          trn(
              it.rows(),
              "{0} row of {1} is copied from {2} to {3}. Requests still go to {2}.",
              "{0} rows of {1} are copied from {2} to {3}. Requests still go to {2}.",
              subject(it.first()),
              it.from(),
              listed(it.to())));
    }
    if (incident instanceof Incident.Switched it) {
      return switched(it);
    }
    if (incident instanceof Incident.Stalled it) {
      return Caption.warning(
          tr(
              "The move of {0} has to wait, as {1} is down. Nothing is lost: the rows are still on"
                  + " {2}.",
              subject(it.first()), it.down(), it.holder()));
    }
    long left = directory.keysToMove();
    return Caption.good(
            trn(
                ((Incident.MovedAll) incident).keys(),
                "The rows of {0} key are copied, switched over, and deleted from their old places.",
                "The rows of {0} keys are copied, switched over, and deleted from their old"
                    + " places."))
        .then(
            Caption.warning(
                left == 0
                    ? ""
                    : trn(
                        left,
                        "{0} key waits for a dead machine.",
                        "{0} keys wait for a dead machine.")));
  }

  private Caption switched(Incident.Switched switched) {
    String now =
        tr(
            "Requests for {0} now go to {1}.",
            subject(switched.first()), listed(directory.holders(switched.first())));
    Caption caption =
        switched.late() == 0
            ? Caption.good(now)
            : Caption.good(
                    trn(
                        switched.late(),
                        "What has changed since the copy is sent again: {0} row.",
                        "What has changed since the copy is sent again: {0} rows."))
                .then(now);
    List<String> from = switched.from();
    return from.isEmpty()
        ? caption
        : caption.then(
            trn(
                from.size(),
                "Only now does {1} give up the old rows.",
                "Only now do {1} give up the old rows.",
                listed(from)));
  }

  private Caption delivered(Incident.Delivered delivered) {
    String who = listed(delivered.replicas());
    int behind = delivered.replicas().stream().mapToInt(it -> directory.log(it).size()).sum();
    int replicas = delivered.replicas().size();
    List<Change.InTable> writes = delivered.writes();
    String news =
        writes.size() == 1
            ? tr("The log delivers the write of {0} to {1}.", Phrases.row(writes.get(0)), who)
            : replicas == 1
                ? tr("The log delivers {0} writes to {1}.", writes.size(), who)
                : tr("The log delivers what was waiting to {0}.", who);
    return Caption.good(news)
        .then(
            behind > 0
                ? tr("It is still {0} behind.", behind)
                : replicas == 1 ? tr("It has caught up.") : tr("They have caught up."))
        .then(stale());
  }

  private Caption failedOver(Incident.FailedOver failover) {
    String opening = tr("{0} takes over from {1}.", failover.to(), failover.from());
    List<Change.InTable> lost = failover.lost();
    return lost.isEmpty()
        ? Caption.good(opening).then(tr("It had every write, so nothing is lost."))
        : Caption.bad(opening)
            .then(
                lost.size() == 1
                    ? tr(
                        "It never got the end of the log, so the acknowledged write to {0} is"
                            + " lost.",
                        Phrases.row(lost.get(0)))
                    : tr(
                        "It never got the end of the log, so acknowledged writes to {0} rows are"
                            + " lost.",
                        lost.size()));
  }

  private String toMove() {
    long keys = directory.keysToMove();
    return keys == 0
        ? tr("No row has to move.")
        : trn(
            keys,
            "{0} key has rows to move. Until then, requests find them in their old places.",
            "{0} keys have rows to move. Until then, requests find them in their old places.");
  }

  private String retired() {
    return moment.clusterChanges(ClusterChange.Arranged.class).isEmpty()
        ? ""
        : tr("The empty shard is gone.");
  }

  private String outOfReach() {
    int entries = moment.cacheChanges(CacheChange.OutOfReach.class).size();
    return entries == 0
        ? ""
        : trn(
            entries,
            "Entries do not move, so {0} hit becomes a miss.",
            "Entries do not move, so {0} hits become misses.");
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
    String key = brief(partition.key());
    return switch (partition.sqlTable().sqlName()) {
      case "sessions" -> tr("session {0}", key);
      case "cells" -> tr("the wide row {0}", key);
      default -> partition.sqlTable().isBuiltIn() ? tr("user {0}", key) : tr("the key {0}", key);
    };
  }
}
