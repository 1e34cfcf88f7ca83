package cachescope.sim.request;

import cachescope.system.model.Catalogue;
import cachescope.system.model.Profile;
import java.util.Optional;

/** What a request can take along when it starts, at the cost of no operation. */
public interface Surroundings {
  /** What an edit form would have been filled with: the row, with any queued write of it. */
  Optional<Profile> profile(long id);

  Optional<String> cookie(String browser);

  /** A seed that no other request of this run gets. */
  String freshEntropy();

  /** A number that is higher than any earlier tweet's. */
  long freshTweetId();

  /** The key itself, or for {@code session:@ada} the key of the session in ada's cookie. */
  String resolveKey(String key);

  /** The tables that there are. */
  default Catalogue catalogue() {
    return Catalogue.BUILT_IN;
  }
}
