package cachescope.system.cluster;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which of some named shards holds each key, under one scheme. It never changes. */
public final class Placement {
  public static final int MOST_NODES = 1000;

  private final Scheme scheme;
  private final List<String> nodes;
  private final @Nullable Ring ring;

  private Placement(Scheme scheme, List<String> nodes, @Nullable Ring ring) {
    this.scheme = scheme;
    this.nodes = List.copyOf(nodes);
    this.ring = ring;
  }

  /** The placement that results when these shards join in this order. */
  public static Placement of(Scheme scheme, List<String> nodes) {
    if (nodes.isEmpty()) {
      throw new InputException(tr("there is no shard to hold the keys. Name at least one."));
    }
    Ring ring = scheme instanceof Scheme.Circular circular ? Ring.empty(circular) : null;
    var placement = new Placement(scheme, List.of(), ring);
    for (String node : nodes) {
      placement = placement.with(node);
    }
    return placement;
  }

  public Scheme scheme() {
    return scheme;
  }

  /** The shards' names, in the order in which they joined. */
  public List<String> nodes() {
    return nodes;
  }

  /** The points, if the scheme is a ring. */
  public Optional<Ring> ring() {
    return Optional.ofNullable(ring);
  }

  public String owner(String key) {
    return nodes.get(shard(Key.of(key)));
  }

  /** The index in {@link #nodes} of the key's owner. */
  public int shard(Key key) {
    return ring == null
        ? ((Scheme.Numbered) scheme).shard(key, nodes.size())
        : ring.shard(ring.successor(ring.position(key)));
  }

  /**
   * The owner, then the shards that hold the other copies, all distinct: the next ones clockwise on
   * a ring, or else the next ones in the list.
   */
  public List<String> owners(String key, int copies) {
    requireRoomFor(copies);
    Key placed = Key.of(key);
    Set<String> owners = new LinkedHashSet<>();
    int at = ring == null ? shard(placed) : ring.successor(ring.position(placed));
    while (owners.size() < copies) {
      owners.add(nodes.get(ring == null ? at % nodes.size() : ring.shard(at % ring.points())));
      at++;
    }
    return List.copyOf(owners);
  }

  /** Refuses a number of copies that these shards cannot keep apart. */
  public void requireRoomFor(int copies) {
    if (copies < 1) {
      throw new InputException(tr("a key needs at least one copy."));
    }
    if (copies > nodes.size()) {
      throw new InputException(
          tr(
              nodes.size() == 1
                  ? msg(
                      "{0} copies need {0} different shards, and there is {1}. Add a shard, or keep"
                          + " fewer copies.")
                  : msg(
                      "{0} copies need {0} different shards, and there are {1}. Add a shard, or"
                          + " keep fewer copies."),
              copies,
              nodes.size()));
    }
  }

  /** This placement after a shard joins. */
  public Placement with(String node) {
    if (node.isBlank()) {
      throw new InputException(tr("a shard's name is empty. Give it one, such as A."));
    }
    if (nodes.contains(node)) {
      throw new InputException(
          tr("there is already a shard called {0}. Choose another name.", Choices.quote(node)));
    }
    if (nodes.size() == MOST_NODES) {
      throw new InputException(tr("there can be at most 1,000 shards. Use fewer."));
    }
    List<String> more = new ArrayList<>(nodes);
    more.add(node);
    return new Placement(scheme, more, ring == null ? null : ring.with(node, nodes.size()));
  }

  /** This placement after a shard leaves. */
  public Placement without(String node) {
    int shard = nodes.indexOf(node);
    if (shard < 0) {
      throw Choices.unknown(tr("shard"), node, nodes);
    }
    if (nodes.size() == 1) {
      throw new InputException(
          tr(
              "{0} is the last shard, and its keys would have nowhere to go. Add another first.",
              Choices.quote(node)));
    }
    List<String> fewer = new ArrayList<>(nodes);
    fewer.remove(shard);
    return new Placement(scheme, fewer, ring == null ? null : ring.without(shard));
  }
}
