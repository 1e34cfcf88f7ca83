package cachescope.lesson;

import cachescope.lesson.command.View;
import cachescope.live.MemcachedAddresses;
import cachescope.live.RemoteCache;
import cachescope.system.store.Engine;
import java.util.Optional;

/**
 * What lessons run on: a database engine, and the built-in cache or real memcached servers. A twin
 * always has the built-in cache, as memcached cannot stand in front of a database.
 */
public record Backend(Engine engine, Optional<MemcachedAddresses> memcached) {
  /** As {@link Runner#play(Lesson, Engine)}. */
  public Playback play(Lesson lesson) {
    Playback alone = play(lesson, false);
    return alone.stops().stream().anyMatch(stop -> stop.view() == View.SIDE_BY_SIDE)
        ? play(lesson, true)
        : alone;
  }

  /** By the time this returns, the run's keys are gone from the servers. */
  public Playback play(Lesson lesson, boolean withTwin) {
    if (memcached.isEmpty()) {
      return Runner.play(lesson, engine, withTwin);
    }
    try (RemoteCache remote = memcached.get().connect();
        Runner runner = new Runner(engine, withTwin)) {
      runner.use(remote);
      runner.run(lesson);
      return runner.playback(lesson);
    }
  }
}
