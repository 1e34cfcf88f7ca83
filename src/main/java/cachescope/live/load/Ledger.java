package cachescope.live.load;

import cachescope.system.model.Profile;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Knows each user's newest acknowledged edit, which is what tells a stale read: one that began
 * after an edit was acknowledged, and returned an older one.
 *
 * <p>A user has one edit under way at a time. So the edits reach the database in the order of their
 * numbers, and "older" is simply "smaller". Two overlapping edits could land in either order.
 */
final class Ledger {
  private final int users;
  private final AtomicLongArray acknowledged;
  private final Set<Integer> editing = ConcurrentHashMap.newKeySet();

  Ledger(int users) {
    this.users = users;
    acknowledged = new AtomicLongArray(users + 1);
  }

  /** The number of an edit travels in the profile's name. */
  static Profile profile(int user, long edit) {
    return new Profile(user, Long.toString(edit), "");
  }

  static long edit(Profile profile) {
    return Long.parseLong(profile.name());
  }

  long newest(int user) {
    return acknowledged.get(user);
  }

  /** Claims this user for an edit or, if one is under way, the next who is free. */
  int claim(int wanted) {
    int user = wanted;
    while (!editing.add(user)) {
      user = user % users + 1;
    }
    return user;
  }

  void acknowledge(int user) {
    acknowledged.incrementAndGet(user);
  }

  /** Ends the claim on a user, whether or not the edit was made. */
  void free(int user) {
    editing.remove(user);
  }
}
