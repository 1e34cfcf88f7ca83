package cachescope.ui.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;

/**
 * Keeps the stage's nodes in order, in small groups within groups. JavaFX repaints the whole of a
 * group once more than 12 of its children change, so in one flat group most frames would repaint
 * the stage. The ids decide where a group ends, so a new mark regroups only its neighbours.
 */
final class Bundles {
  /** A group holds about two to this power of children. */
  private static final int BITS = 3;

  private static final int LEVELS = 2;

  /** A node, and the id of its mark. */
  record Item(String id, Node node) {}

  private record Name(int level, String firstId) {}

  private final Group root = new Group();
  private Map<Name, Group> groups = new HashMap<>();

  Group root() {
    return root;
  }

  void arrange(List<Item> items) {
    Map<Name, Group> old = groups;
    groups = new HashMap<>();
    fill(root, items, LEVELS, old);
  }

  private void fill(Group group, List<Item> items, int level, Map<Name, Group> old) {
    if (level == 0) {
      match(group.getChildren(), items.stream().map(Item::node).toList());
      return;
    }
    List<Node> children = new ArrayList<>();
    int from = 0;
    for (int to = 1; to <= items.size(); to++) {
      if (to == items.size() || begins(items.get(to).id(), level)) {
        Name name = new Name(level, items.get(from).id());
        Group child = old.containsKey(name) ? old.get(name) : new Group();
        groups.put(name, child);
        fill(child, items.subList(from, to), level - 1, old);
        children.add(child);
        from = to;
      }
    }
    match(group.getChildren(), children);
  }

  /**
   * Ids often differ only in their last digit, which the multiplication spreads to the top bits.
   */
  private static boolean begins(String id, int level) {
    return Integer.numberOfLeadingZeros(id.hashCode() * 0x9e3779b9) >= BITS * level;
  }

  /**
   * A node that is taken out and put back is styled and painted again, so those that stay are left.
   */
  private static void match(List<Node> children, List<Node> wanted) {
    if (children.equals(wanted)) {
      return;
    }
    children.retainAll(wanted);
    for (int i = 0; i < wanted.size(); i++) {
      Node node = wanted.get(i);
      if (i == children.size() || !children.get(i).equals(node)) {
        children.remove(node);
        children.add(i, node);
      }
    }
  }
}
