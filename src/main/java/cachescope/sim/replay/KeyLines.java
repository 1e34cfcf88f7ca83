package cachescope.sim.replay;

import java.util.Arrays;

/**
 * Hands over each line that is not blank. It works on the reader's chars, as making a string of
 * every line costs as much as the replay itself.
 */
final class KeyLines {
  private static final int BUFFER_CHARS = 1 << 16;

  private final TraceText text;
  private int line;

  KeyLines(TraceText text) {
    this.text = text;
    line = text.firstLine();
  }

  /** The number of the line that is being handed over. */
  int line() {
    return line;
  }

  void read(KeySink keys) {
    char[] buffer = new char[BUFFER_CHARS];
    int unfinished = 0;
    for (int count; (count = text.read(buffer, unfinished, buffer.length - unfinished)) >= 0; ) {
      int end = unfinished + count;
      int start = takeLines(buffer, Math.max(0, unfinished - 1), end, keys);
      unfinished = end - start;
      if (start > 0) {
        text.nextRowAt(line);
        System.arraycopy(buffer, start, buffer, 0, unfinished);
      } else if (unfinished == buffer.length) {
        buffer = Arrays.copyOf(buffer, Math.min(2 * end, TraceText.LONGEST_ROW + 2 * BUFFER_CHARS));
      }
    }
    take(buffer, 0, unfinished, keys);
  }

  /** Returns where the unfinished line starts. A last CR waits, as an LF may be next. */
  private int takeLines(char[] buffer, int from, int to, KeySink keys) {
    int start = 0;
    for (int i = from; i < to; i++) {
      char next = buffer[i];
      if (next == '\n' || (next == '\r' && i + 1 < to && buffer[i + 1] != '\n')) {
        take(buffer, start, i, keys);
        start = i + 1;
        line++;
      } else if (!TraceText.isText(next)) {
        throw text.notText(line);
      }
    }
    return start;
  }

  /** Strips the line, which also drops the CR of a CRLF. */
  private static void take(char[] buffer, int from, int to, KeySink keys) {
    while (from < to && Padding.isBlank(buffer[from])) {
      from++;
    }
    while (from < to && Padding.isBlank(buffer[to - 1])) {
      to--;
    }
    if (from < to && !isFence(buffer, from, to)) {
      keys.add(buffer, from, to);
    }
  }

  private static boolean isFence(char[] buffer, int from, int to) {
    return buffer[from] == '`' && Padding.isFence(new String(buffer, from, to - from));
  }
}
