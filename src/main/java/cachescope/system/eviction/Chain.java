package cachescope.system.eviction;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A doubly linked list whose links the caller keeps, so that any of them unhooks in O(1). */
final class Chain<T> {
  /** One place in a chain. */
  static final class Link<T> {
    final T item;
    @Nullable Link<T> previous;
    @Nullable Link<T> next;

    Link(T item) {
      this.item = item;
    }
  }

  private @Nullable Link<T> first;
  private @Nullable Link<T> last;

  @Nullable Link<T> first() {
    return first;
  }

  void append(Link<T> link) {
    insertAfter(last, link);
  }

  /** Hooks the link in before {@code next}, or at the end if that is null. */
  void insertBefore(@Nullable Link<T> next, Link<T> link) {
    insertAfter(next == null ? last : next.previous, link);
  }

  /** Hooks the link in after {@code previous}, or at the front if that is null. */
  void insertAfter(@Nullable Link<T> previous, Link<T> link) {
    Link<T> next = previous == null ? first : previous.next;
    join(previous, link);
    join(link, next);
  }

  void unhook(Link<T> link) {
    join(link.previous, link.next);
  }

  List<Link<T>> links() {
    List<Link<T>> links = new ArrayList<>();
    for (Link<T> link = first; link != null; link = link.next) {
      links.add(link);
    }
    return links;
  }

  List<T> items() {
    return links().stream().map(link -> link.item).toList();
  }

  private void join(@Nullable Link<T> left, @Nullable Link<T> right) {
    if (left == null) {
      first = right;
    } else {
      left.next = right;
    }
    if (right == null) {
      last = left;
    } else {
      right.previous = left;
    }
  }
}
