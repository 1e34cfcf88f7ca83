package cachescope.system.model;

import static cachescope.system.model.Messages.tr;

import java.util.List;

/**
 * Where a run's entries are, when its cache is real memcached.
 *
 * @param servers each as {@code HOST:PORT}
 * @param prefix what stands before each of the run's keys there
 */
public record CacheLocation(List<String> servers, String prefix) {
  public CacheLocation {
    servers = List.copyOf(servers);
  }

  /** "memcached at 127.0.0.1:11211". */
  public String title() {
    return tr("memcached at {0}", String.join(", ", servers));
  }
}
