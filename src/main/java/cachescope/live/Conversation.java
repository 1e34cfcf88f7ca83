package cachescope.live;

import cachescope.live.Operations.Mode;
import cachescope.system.model.Value;
import cachescope.system.port.Cache;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One client's commands and their replies, in memcached's text protocol. It reads and writes only
 * between operations, so a slow client never holds the cache's lock.
 */
final class Conversation {
  /** Clients choose features by this number, so it is the protocol's and not the app's. */
  private static final String VERSION = "1.6.18-cachescope";

  private static final long LARGEST_FLAGS = 0xFFFF_FFFFL;
  private static final int LONGEST_BLOCK = Integer.MAX_VALUE - 2;

  private final Wire wire;
  private final Operations operations;

  /** Whether the current command ends in {@code noreply}, which silences its errors too. */
  private boolean quiet;

  Conversation(Wire wire, Operations operations) {
    this.wire = wire;
    this.operations = operations;
  }

  /** Answers until the client quits. If it hangs up instead, this ends with an exception. */
  void run() throws IOException {
    if (wire.opensInBinary()) {
      return;
    }
    for (Words words = new Words(wire.readLine());
        !ends(words);
        words = new Words(wire.readLine())) {
      quiet = false;
      try {
        answer(words);
      } catch (Refusal refusal) {
        reply(refusal.reply());
      }
    }
    wire.flush();
  }

  /** A web page can make a browser post commands to this port, so HTTP is hung up on. */
  private static boolean ends(Words words) {
    return words.get(0).equals("quit")
        || (words.get(1).startsWith("/")
            && words.last().startsWith("HTTP/")
            && words.get(0).matches("[A-Z]+"));
  }

  private void answer(Words words) throws IOException {
    switch (words.get(0)) {
      case "get", "gets" -> retrieve(words, 1, operations::get);
      case "gat", "gats" -> getAndTouch(words);
      case "set" -> store(words, Mode.SET);
      case "add" -> store(words, Mode.ADD);
      case "replace" -> store(words, Mode.REPLACE);
      case "append" -> store(words, Mode.APPEND);
      case "prepend" -> store(words, Mode.PREPEND);
      case "cas" -> store(words, Mode.CAS);
      case "ms" -> metaSet(words);
      case "delete" -> reply(delete(words));
      case "incr" -> reply(adjust(words, operations::increment));
      case "decr" -> reply(adjust(words, operations::decrement));
      case "touch" -> reply(touch(words));
      case "flush_all" -> reply(flush(words));
      case "verbosity" -> reply(verbosity(words));
      case "version" -> reply("VERSION " + VERSION);
      case "stats" -> stats(words);
      default -> throw Refusal.unknown();
    }
  }

  private void getAndTouch(Words words) throws IOException {
    words.requireArguments(1, Integer.MAX_VALUE);
    long exptime = words.exptime(1);
    retrieve(words, 2, key -> operations.touch(key, exptime));
  }

  /** Each value is sent before the next is looked up, so a long list of keys holds only one. */
  private void retrieve(Words words, int firstKey, Function<String, Optional<Value>> lookUp)
      throws IOException {
    words.requireArguments(1, Integer.MAX_VALUE);
    boolean withUnique = words.get(0).endsWith("s");
    // One bad key refuses the whole command.
    IntStream.range(firstKey, words.count()).forEach(words::key);
    for (int index = firstKey; index < words.count(); index++) {
      String key = words.key(index);
      Value value = lookUp.apply(key).orElse(null);
      if (value != null) {
        String unique = withUnique ? " " + operations.unique(value) : "";
        wire.writeLine(
            "VALUE "
                + key
                + " "
                + Integer.toUnsignedString(value.flags())
                + " "
                + value.length()
                + unique);
        wire.writeBlock(value.bytes());
      }
    }
    reply("END");
  }

  /**
   * Once a line's numbers are read, its data is never taken for commands, even if it is refused.
   */
  private void store(Words words, Mode mode) throws IOException {
    begin(words, mode == Mode.CAS ? 5 : 4, 0);
    words.upTo(2, Long.MAX_VALUE);
    long exptime = words.signed(3, Refusal::badFormat);
    int length = (int) words.upTo(4, LONGEST_BLOCK);
    long unique = mode == Mode.CAS ? Words.unsigned(words.get(5), Refusal::badFormat) : 0;
    String key;
    int flags;
    try {
      key = words.key(1);
      flags = (int) words.upTo(2, LARGEST_FLAGS);
      requireRoom(mode, key, length);
    } catch (Refusal refusal) {
      reply(refusal.reply());
      wire.skipBlock(length);
      if (words.get(1).length() > Cache.LONGEST_KEY_BYTES) {
        // Here memcached does read the data as a command, so its clients get a second error.
        wire.writeLine(Refusal.unknown().reply());
      }
      return;
    }
    reply(operations.store(mode, key, new Value(wire.readBlock(length), flags), exptime, unique));
  }

  private void requireRoom(Mode mode, String key, int length) {
    if (length > Operations.LARGEST_VALUE_BYTES) {
      if (mode == Mode.SET) {
        // The client meant to replace the old value, so serving that would be serving stale data.
        operations.delete(key);
      }
      throw Refusal.server("object too large for cache");
    }
  }

  /** The only meta command here. It has data, so it could not just be left unknown. */
  private void metaSet(Words words) throws IOException {
    words.requireArguments(1, Integer.MAX_VALUE);
    int length = (int) words.upTo(2, LONGEST_BLOCK);
    MetaSet command;
    try {
      command = MetaSet.parse(words);
      requireRoom(command.mode(), words.key(1), length);
    } catch (Refusal refusal) {
      reply(refusal.reply());
      wire.skipBlock(length);
      return;
    }
    Value value = new Value(wire.readBlock(length), command.flags());
    Optional<String> line =
        command.reply(
            operations.store(
                command.mode(), words.key(1), value, command.exptime(), command.unique()));
    if (line.isPresent()) {
      reply(line.get());
    }
  }

  private String delete(Words words) {
    int arguments = begin(words, 1, 1);
    // Old clients send a hold time, which memcached accepts only as zero.
    if (arguments > 2 || (arguments == 2 && !words.get(2).equals("0"))) {
      throw Refusal.client("bad command line format.  Usage: delete <key> [noreply]");
    }
    return operations.delete(words.key(1));
  }

  private String adjust(Words words, BiFunction<String, Long, String> operation) {
    begin(words, 2, 0);
    return operation.apply(
        words.key(1),
        Words.unsigned(words.get(2), () -> Refusal.client("invalid numeric delta argument")));
  }

  private String touch(Words words) {
    begin(words, 2, 0);
    return operations.touch(words.key(1), words.exptime(2)).isPresent() ? "TOUCHED" : "NOT_FOUND";
  }

  private String flush(Words words) {
    return operations.flush(begin(words, 0, 1) == 0 ? 0 : words.exptime(1));
  }

  /** There is no log, so the level is checked and forgotten. */
  private String verbosity(Words words) {
    words.requireArguments(1, 2);
    quiet = words.last().equals("noreply");
    words.upTo(1, LARGEST_FLAGS);
    return "OK";
  }

  private void stats(Words words) throws IOException {
    switch (words.get(1)) {
      case "" -> {
        reply("STAT version " + VERSION);
        for (Map.Entry<String, Long> figure : operations.figures().entrySet()) {
          reply("STAT " + figure.getKey() + " " + figure.getValue());
        }
        reply("END");
      }
      case "reset" -> {
        operations.resetFigures();
        reply("RESET");
      }
      case "items", "slabs", "sizes", "settings" -> reply("END");
      default -> throw Refusal.unknown();
    }
  }

  /** Starts a command that may end in {@code noreply}, and counts its arguments without that. */
  private int begin(Words words, int required, int optional) {
    words.requireArguments(required, required + optional + 1);
    int arguments = words.count() - 1;
    quiet = arguments > required && words.last().equals("noreply");
    return quiet ? arguments - 1 : arguments;
  }

  private void reply(String line) throws IOException {
    if (!quiet) {
      wire.writeLine(line);
    }
  }
}
