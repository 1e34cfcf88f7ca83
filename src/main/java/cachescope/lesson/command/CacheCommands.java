package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.sim.request.CacheRequests;
import cachescope.sim.request.Request;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.Value;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;

/** The requests that go straight to the cache. Any value that memcached can hold has a line. */
public final class CacheCommands {
  /** Far enough for any date that the clock can reach. */
  public static final long LARGEST_EXPTIME = 999_999_999_999L;

  private static final long LARGEST_FLAGS = 0xFFFF_FFFFL;

  private static final Spec SET =
      spec(
          "cache set KEY VALUE [EXPTIME] [FLAGS]",
          msg(
              "Stores a value. EXPTIME is memcached's: 0 for never, seconds up to 2592000, and a"
                  + " Unix time above that. FLAGS is a number that is kept with the value."),
          it -> set(it, text -> text.getBytes(UTF_8)));

  private static final Spec SET_BYTES =
      spec(
          "cache set-bytes KEY BASE64 [EXPTIME] [FLAGS]",
          msg("Stores a value that is not a line of text, as a memcached client may."),
          it -> set(it, CacheCommands::decode));

  static final List<Spec> SPECS =
      List.of(
          SET,
          SET_BYTES,
          spec(
              "cache get KEY",
              msg("Replies with the value, or none."),
              it -> onKey(it, "get", CacheRequests.RawGet::new)),
          spec(
              "cache delete KEY",
              msg("Removes an entry. Replies ok, or none."),
              it -> onKey(it, "delete", CacheRequests.RawDelete::new)));

  private CacheCommands() {}

  /** The statement that stores this very instance, so that memcached's cas knows it again. */
  public static Statement set(String key, Value value, long exptime) {
    Issue issue = set(key, value, OptionalLong.of(exptime));
    return new Statement(1, issue.title(), isText(value) ? SET : SET_BYTES, issue);
  }

  private static Spec spec(String usage, String help, Function<Arguments, Command> parser) {
    return new Spec(Spec.Group.REQUEST, usage, help, parser);
  }

  private static Issue set(Arguments arguments, Function<String, byte[]> decoder) {
    String key = arguments.key();
    byte[] bytes = decoder.apply(arguments.word(tr("the value")));
    OptionalLong exptime =
        arguments.hasMore()
            ? OptionalLong.of(arguments.number("EXPTIME", -LARGEST_EXPTIME, LARGEST_EXPTIME))
            : OptionalLong.empty();
    int flags = arguments.hasMore() ? (int) arguments.number("FLAGS", 0, LARGEST_FLAGS) : 0;
    return set(key, new Value(bytes, flags), exptime);
  }

  private static Issue set(String key, Value value, OptionalLong exptime) {
    String line =
        isText(value)
            ? Words.line("cache", "set", key, value.text())
            : Words.line(
                "cache", "set-bytes", key, Base64.getEncoder().encodeToString(value.bytes()));
    return new Issue(
        line
            + (exptime.isPresent() ? " " + exptime.getAsLong() : "")
            + (value.flags() == 0 ? "" : " " + Integer.toUnsignedString(value.flags())),
        at -> new CacheRequests.RawSet(at.resolveKey(key), value, exptime));
  }

  private static Issue onKey(Arguments arguments, String verb, Function<String, Request> request) {
    String key = arguments.key();
    return new Issue(Words.line("cache", verb, key), at -> request.apply(at.resolveKey(key)));
  }

  private static boolean isText(Value value) {
    String text = value.text();
    return text.chars().noneMatch(Character::isISOControl)
        && Arrays.equals(text.getBytes(UTF_8), value.bytes());
  }

  private static byte[] decode(String base64) {
    try {
      return Base64.getDecoder().decode(base64);
    } catch (IllegalArgumentException e) {
      throw new InputException(
          tr("{0} is not Base64. For plain text, use \"cache set\".", Choices.quote(base64)));
    }
  }
}
