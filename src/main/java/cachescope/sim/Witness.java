package cachescope.sim;

import cachescope.sim.history.Deed;
import cachescope.sim.history.History;
import cachescope.sim.history.OldRead;
import cachescope.sim.request.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What the clients of one run have asked and been told, from its start. */
public final class Witness {
  private final History history = new History();
  private final List<Request> requests = new ArrayList<>();
  private final List<OldRead> oldReads = new ArrayList<>();

  private int deadlocks;

  Witness() {}

  /** How many deadlocks the database has ended. */
  public int deadlocks() {
    return deadlocks;
  }

  void aborted() {
    deadlocks++;
  }

  /** The history up to now. Only look at it. */
  public History history() {
    return history;
  }

  /** In the order of their starts. */
  public List<Request> requests() {
    return Collections.unmodifiableList(requests);
  }

  public List<OldRead> oldReads() {
    return Collections.unmodifiableList(oldReads);
  }

  void started(Request request) {
    requests.add(request);
  }

  void saw(Deed deed) {
    history.observe(deed).ifPresent(oldReads::add);
  }
}
