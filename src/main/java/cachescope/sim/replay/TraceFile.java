package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.system.model.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a log of requests or a list of keys. It may be a pipe, or packed as .gz or .zst. */
public final class TraceFile {
  private TraceFile() {}

  public static KeySequence read(Path path, TraceFormat format, Progress progress) {
    KeySequence.Builder keys = new KeySequence.Builder();
    scan(path, format, progress, keys);
    KeySequence sequence = keys.build();
    if (sequence.size() == 0) {
      throw InputException.at(
          path.toString(),
          1,
          tr("this file has no keys. Give a key a line, or a CSV with rows under its header."));
    }
    return sequence;
  }

  /** The keys of the named column, or with no column the lines. */
  public static KeySequence read(Path path, Optional<String> column, Progress progress) {
    KeyPlace place = column.<KeyPlace>map(KeyPlace.Column::new).orElse(new KeyPlace.Unstated());
    return read(path, TraceFormat.of(place), progress);
  }

  /** Hands over each key in turn, and keeps none. Returns {@link KeySequence#warning}. */
  public static Optional<String> forEachKey(Path path, TraceFormat format, Consumer<String> keys) {
    DoubtfulKeys doubtful = new DoubtfulKeys();
    Consumer<String> watch = doubtful::add;
    scan(path, format, Progress.IGNORED, KeySink.of(watch.andThen(keys)));
    return doubtful.warning();
  }

  /** The same for a key a line. */
  public static void lines(Path path, Consumer<String> keys) {
    forEachKey(path, TraceFormat.of(new KeyPlace.Unstated()), keys);
  }

  /**
   * The names in the row that looks like a header, if one does.
   *
   * @deprecated {@link TracePreview} has them, and the rows below
   */
  @Deprecated
  public static List<String> columns(Path path) {
    return TraceText.open(
        path,
        UTF_8,
        Progress.IGNORED,
        text -> Header.likely(Layout.ofFields(text)).map(Header::names).orElse(List.of()));
  }

  private static void scan(Path path, TraceFormat format, Progress progress, KeySink keys) {
    TraceText.open(
        path,
        format.encoding(),
        progress,
        text -> {
          text.skipLines(format.skip().orElse(0));
          format.place().accept(new KeyReader(text, format.skip().isPresent())).accept(keys);
          return keys;
        });
  }
}
