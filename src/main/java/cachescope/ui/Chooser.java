package cachescope.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Asks the user about files. The system's dialogs cannot open without a screen, so tests answer.
 */
public interface Chooser {
  /** {@code patterns} are such as {@code *.md}. Any other file can be chosen too. */
  Optional<Path> open(String title, List<String> patterns);

  Optional<Path> folder(String title);

  /** The dialog itself asks before it gives a file that exists. */
  Optional<Path> save(String title, String name);
}
