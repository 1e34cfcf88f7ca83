package cachescope.ui.editor;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.Output;
import cachescope.lesson.Lesson;
import cachescope.lesson.LessonFiles;
import cachescope.system.model.InputException;
import cachescope.ui.keep.Drawer;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Worker;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * The manuscript and its file. No action asks "are you sure?", because none loses anything: work
 * that is put aside stays as a draft, and a file that changed elsewhere is not written over.
 */
public final class Editing {
  private final Worker files;
  private final Drawer<Manuscript> drafts;
  private final Consumer<Notice> notices;
  private final ObjectProperty<Manuscript> manuscript =
      new SimpleObjectProperty<>(Manuscript.template());
  private final ObjectProperty<Optional<String>> conflict =
      new SimpleObjectProperty<>(Optional.empty());

  /** {@code files} reads and writes the lesson's own file. */
  public Editing(Worker files, Drawer<Manuscript> drafts, Consumer<Notice> notices) {
    this.files = files;
    this.drafts = drafts;
    this.notices = notices;
  }

  ReadOnlyObjectProperty<Manuscript> manuscript() {
    return manuscript;
  }

  /** What the file holds, while it and the editor have both changed. */
  ReadOnlyObjectProperty<Optional<String>> conflict() {
    return conflict;
  }

  void type(String text) {
    if (!text.equals(manuscript.get().text())) {
      change(manuscript.get().with(text));
    }
  }

  /** Unsaved work that it displaces goes on offer. */
  public void takeUp(Manuscript other) {
    Manuscript old = manuscript.get();
    conflict.set(Optional.empty());
    change(other);
    if (old.unsaved() && !old.id().equals(other.id())) {
      drafts.putAside(old.id());
    }
    checkFile();
  }

  /** Goes on with another's manuscript, unless that is only an untouched copy. */
  public void succeed(Editing old) {
    Optional.of(old.manuscript.get())
        .filter(it -> it.unsaved() || it.file().isPresent())
        .ifPresent(this::takeUp);
  }

  public void open(Path file) {
    files.submit(
        () -> Manuscript.of(new Lesson.Source(file, LessonFiles.text(file))),
        this::takeUp,
        this::refuse);
  }

  /** Takes over what was changed elsewhere, unless something was changed here too. */
  void checkFile() {
    manuscript
        .get()
        .file()
        .ifPresent(
            file ->
                files.submit(
                    () -> LessonFiles.text(file), content -> found(file, content), this::refuse));
  }

  /** Ends a conflict with the file's text. The editor's stays as a draft. */
  void loadTheirs() {
    manuscript.get().file().ifPresent(this::open);
  }

  /** Ends a conflict with the editor's text, unless the file has changed once more. */
  void keepMine() {
    Manuscript now = manuscript.get();
    now.file()
        .ifPresent(
            file ->
                conflict
                    .get()
                    .ifPresent(
                        theirs -> {
                          change(now.storedAs(file, theirs));
                          save(file);
                        }));
  }

  /** Any other file than its own is replaced, as the dialog that chose it has asked. */
  void save(Path chosen) {
    Path file = chosen.toAbsolutePath().normalize();
    Manuscript saving = manuscript.get();
    String content = saving.content();
    files.submit(
        () -> {
          Optional<String> theirs =
              saving
                  .file()
                  .filter(own -> own.equals(file) && Files.exists(own))
                  .map(LessonFiles::text)
                  .filter(text -> !text.equals(saving.stored()));
          if (theirs.isEmpty()) {
            write(file, content);
          }
          return theirs;
        },
        theirs -> {
          Manuscript now = manuscript.get();
          if (!now.id().equals(saving.id())) {
            return;
          }
          if (theirs.isEmpty()) {
            conflict.set(Optional.empty());
            change(now.storedAs(file, content));
          } else if (theirs.get().equals(now.stored())) {
            // The change was the save before this one.
            save(file);
          } else {
            found(file, theirs.get());
          }
        },
        this::refuse);
  }

  /** The file that is being edited, if the manuscript has one yet. */
  public Optional<Path> file() {
    return manuscript.get().file();
  }

  private void found(Path file, String content) {
    Manuscript now = manuscript.get();
    if (!now.file().equals(Optional.of(file))) {
      return;
    }
    boolean changed = !content.equals(now.stored());
    String theirs = Manuscript.plain(content);
    boolean both = changed && now.unsaved() && !theirs.equals(now.text());
    conflict.set(both ? Optional.of(content) : Optional.empty());
    if (changed && !both) {
      change(now.storedAs(file, content).with(theirs));
    }
  }

  private void change(Manuscript next) {
    manuscript.set(next);
    if (next.unsaved()) {
      drafts.put(next.id(), next);
    } else {
      drafts.remove(next.id());
    }
  }

  /** Replacing a file must not undo a link to it, or who may read and write it. */
  private static void write(Path file, String content) {
    byte[] bytes = content.getBytes(UTF_8);
    if (!Files.exists(file)) {
      Output.write(file, bytes);
      return;
    }
    try {
      Path real = file.toRealPath();
      if (!Files.isWritable(real)) {
        throw new AccessDeniedException(real.toString());
      }
      PosixFileAttributeView posix = Files.getFileAttributeView(real, PosixFileAttributeView.class);
      Set<PosixFilePermission> allowed =
          posix == null ? Set.of() : posix.readAttributes().permissions();
      Output.write(real, bytes);
      if (posix != null && !allowed.equals(posix.readAttributes().permissions())) {
        posix.setPermissions(allowed);
      }
    } catch (IOException e) {
      throw InputException.at(
          file.toString(),
          1,
          tr("the file cannot be written. Check its permissions, or save it under another name."));
    }
  }

  private void refuse(String message) {
    notices.accept(Notice.error(message));
  }
}
