package cachescope.export;

import static cachescope.system.model.Messages.tr;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Files of one folder that appear all together or not at all. They are written under hidden names,
 * and take their own only at the end. Closing it before that, or the end of the process, leaves the
 * folder as it was.
 */
public final class Batch implements AutoCloseable {
  /** Fills a file. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Takes back one change to the disk. */
  @FunctionalInterface
  private interface Undo {
    void run() throws IOException;
  }

  private static final Set<Batch> OPEN = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(Batch::close)));
  }

  private final String mark = "." + UUID.randomUUID() + "-";
  private final Map<Path, Path> parts = new LinkedHashMap<>();
  private final Deque<Undo> undos = new ArrayDeque<>();
  private boolean closed;

  public void add(Path file, Content content) {
    try (OutputStream out = new BufferedOutputStream(open(file))) {
      content.writeTo(out);
    } catch (IOException e) {
      throw Output.unwritable(file, e);
    }
  }

  /** Without {@code replace}, a file that has appeared in the meantime fails the whole batch. */
  public synchronized void commit(boolean replace) {
    checkOpen();
    List<Path> replaced = new ArrayList<>();
    parts.forEach(
        (file, part) -> {
          try {
            if (Files.isDirectory(file)) {
              throw new IOException(tr("a folder has that name"));
            }
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
              if (!replace) {
                throw new IOException(tr("it is there already"));
              }
              Path old = part.resolveSibling(part.getFileName() + ".old");
              move(file, old);
              replaced.add(old);
            }
            move(part, file);
          } catch (IOException e) {
            throw Output.unwritable(file, e);
          }
        });
    undos.clear();
    replaced.forEach(old -> undos.push(() -> Files.delete(old)));
  }

  @Override
  public synchronized void close() {
    closed = true;
    while (!undos.isEmpty()) {
      try {
        undos.pop().run();
      } catch (IOException ignored) {
        // A folder that something else has filled must stay, and the rest must still be undone.
      }
    }
    OPEN.remove(this);
  }

  private synchronized OutputStream open(Path file) throws IOException {
    checkOpen();
    OPEN.add(this);
    Path part = file.toAbsolutePath().resolveSibling(mark + parts.size() + ".part");
    makeFolder(Objects.requireNonNull(part.getParent()));
    OutputStream out = Files.newOutputStream(part, StandardOpenOption.CREATE_NEW);
    undos.push(() -> Files.delete(part));
    parts.put(file, part);
    return out;
  }

  private void makeFolder(Path folder) throws IOException {
    Path parent = folder.getParent();
    if (parent != null && !Files.isDirectory(folder)) {
      makeFolder(parent);
      if (!Files.isDirectory(folder)) { // A name such as ".." has come with its parent.
        Files.createDirectory(folder);
        undos.push(() -> Files.delete(folder));
      }
    }
  }

  private void move(Path from, Path to) throws IOException {
    Files.move(from, to);
    undos.push(() -> Files.move(to, from));
  }

  private void checkOpen() {
    if (closed) {
      throw new CancellationException();
    }
  }
}
