package cachescope.sim.search;

import cachescope.sim.Simulation;
import cachescope.sim.World;
import cachescope.sim.history.History;
import cachescope.sim.history.Intent;
import cachescope.sim.history.Subject;
import cachescope.sim.request.Request;
import cachescope.system.service.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What some requests answer for. Damage that was there before them, and that they do not touch, is
 * not theirs.
 */
final class Scope {
  private final Settings settings;
  private final List<Request> requests = new ArrayList<>();
  private final Set<String> excused = new HashSet<>();
  private final Set<String> keys = new LinkedHashSet<>();
  private final Set<Subject> subjects = new LinkedHashSet<>();
  private final Set<Subject> written = new LinkedHashSet<>();

  private boolean writeQueued;

  /** Begins with the requests that are running. */
  Scope(Simulation simulation) {
    settings = simulation.state().settings();
    excused.addAll(simulation.state().divergences().keySet());
    simulation.requests().running().values().forEach(progress -> admit(progress.request()));
    admitWritesAtRisk(simulation.world(), simulation.witness().history());
  }

  /** An earlier write can still be lost: from the queue, or under a form that submits its row. */
  private void admitWritesAtRisk(World world, History history) {
    for (Subject subject : history.overwritten()) {
      writeQueued |= world.isQueued(subject.key());
      if (world.isQueued(subject.key())
          || (keys.contains(subject.key()) && !history.isLost(subject, world::read))) {
        subjects.add(subject);
        written.add(subject);
      }
    }
  }

  void admit(Request request) {
    requests.add(request);
    request.cacheKey().ifPresent(keys::add);
    request.cacheKey().ifPresent(excused::remove);
    request.intent().map(Intent::subject).ifPresent(subjects::add);
    request.intent().filter(Intent::writes).map(Intent::subject).ifPresent(written::add);
  }

  /** Whether there is anything here that the property could find fault with. */
  boolean isWatchedBy(Property property, Settings now) {
    return (property == Property.LOST_WRITE && writeQueued)
        || requests.stream()
            .filter(request -> !property.needsReader() || !request.writes())
            .anyMatch(request -> property.watches(request, now));
  }

  Settings settings() {
    return settings;
  }

  boolean excuses(String key) {
    return excused.contains(key);
  }

  /** The keys that the requests name. */
  List<String> keys() {
    return List.copyOf(keys);
  }

  Set<Subject> subjects() {
    return subjects;
  }

  Set<Subject> written() {
    return written;
  }
}
