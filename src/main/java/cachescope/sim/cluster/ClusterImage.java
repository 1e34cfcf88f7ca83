package cachescope.sim.cluster;

import cachescope.sim.history.Renamable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All that a {@link Cluster} holds, as a value. */
public final class ClusterImage implements Renamable<ClusterImage> {
  final Directory.Image directory;
  final Databases.Image databases;
  final CacheNodes.Image caches;

  ClusterImage(Directory.Image directory, Databases.Image databases, CacheNodes.Image caches) {
    this.directory = directory;
    this.databases = databases;
    this.caches = caches;
  }

  /** About how many entries, rows and machines it holds. */
  public int size() {
    return caches.memories().values().stream().mapToInt(it -> 1 + it.size()).sum()
        + databases.rows().values().stream().mapToInt(it -> 1 + it.size()).sum()
        + databases.open().values().stream()
            .mapToInt(it -> it.locked().size() + it.added().size())
            .sum()
        + directory.transfers().size()
        + directory.logs().values().stream().mapToInt(List::size).sum();
  }

  @Override
  public ClusterImage renamed(UnaryOperator<String> rename) {
    Map<String, Transaction> open = new HashMap<>();
    databases.open().forEach((who, transaction) -> open.put(rename.apply(who), transaction));
    return new ClusterImage(
        directory,
        new Databases.Image(
            databases.catalogue(), databases.rows(), Map.copyOf(open), databases.turns()),
        caches);
  }

  @Override
  public int role(String who) {
    Transaction open = databases.open().get(who);
    return open == null ? 0 : 2 * open.hashCode() + 1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ClusterImage that
        && caches.equals(that.caches)
        && databases.equals(that.databases)
        && directory.equals(that.directory);
  }

  @Override
  public int hashCode() {
    return Objects.hash(directory, databases, caches);
  }
}
