package cachescope.lesson;

import cachescope.Fuzz;
import cachescope.lesson.command.Language;
import cachescope.lesson.command.Spec;
import cachescope.sim.trace.Operation;
import cachescope.system.model.Named;
import cachescope.system.model.SqlTable;
import cachescope.system.strategy.Action;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes up lines from the usage of every command, mostly sound and often at a boundary. */
final class AnyLines {
  static final List<String> JUNK =
      List.of(
          "",
          "\"\"",
          "\" \"",
          "\"",
          "“",
          "#",
          "*",
          ":",
          ",",
          ",,",
          "|",
          "-",
          "-1",
          "0",
          "-0",
          "00",
          "1.5",
          ".",
          "1e9",
          "1e-999999999",
          "1e999999999",
          "NaN",
          "%",
          "100%",
          "%s",
          "{0}",
          "$1",
          "\\",
          "'",
          "2147483647",
          "2147483648",
          "999999999999999",
          "9223372036854775808",
          "٣",
          "１",
          "none",
          "all",
          "end",
          "at",
          "İ",
          "张伟",
          "😀",
          "e\u0301",
          "\u200b",
          "\u202e",
          "\ufeff",
          "\uffff",
          "<b>&",
          "user:",
          "user:0",
          "user:01",
          "user:-1",
          "user:99999999999999999999",
          "session:",
          "session:@",
          "W".repeat(200),
          "😀".repeat(200),
          "9".repeat(200));

  private static final Map<String, String> SOUND =
      Map.ofEntries(
          Map.entry("ID", "1 1 2 2 3 0 999999999999999"),
          Map.entry("N", "0 1 1 2 2 3 3 4 9 30 64 100"),
          Map.entry("REQUESTS", "1 2 12 300"),
          Map.entry("KEYS", "1 2 5 100000"),
          Map.entry("POINTS", "1 2 1000"),
          Map.entry("NAME:", "R: W: X:"),
          Map.entry("RUNNING", "R W X R1 *"),
          Map.entry("KEY", "a b c 1 7 user:1 user:1 user:2 session:@ada"),
          Map.entry("DURATION", "0s 1ms 5s 11s 31m 36500d"),
          Map.entry("EXPTIME", "0 1 -1 2592001 999999999999"),
          Map.entry("FLAGS", "0 4294967295"),
          Map.entry("BASE64", "AA== /w== CQk= Cg=="),
          Map.entry("POLICY", "fifo lru lfu clock sieve arc s3fifo opt caffeine lru:1"),
          Map.entry("KIND", "fail timeout crash evict expire restart"),
          Map.entry("USERNAME", "ada bob"),
          Map.entry("BROWSER", "ada bob"),
          Map.entry("PASSWORD", "pw"),
          Map.entry("COLUMN", "1 2025,7 a,1"),
          Map.entry("PERCENT", "0% 50%"),
          Map.entry("FACTOR", "1 1.50"),
          Map.entry("TABLE", words(SqlTable.BUILT_IN.stream().map(SqlTable::sqlName))),
          Map.entry("OPERATION", words(Stream.of(Operation.Kind.values()).map(Named::word))),
          Map.entry("STRATEGY", words(Strategies.BUILT_IN.stream().map(Strategy::name))));
  private static final String NAMES = "A B C db cache r 1";
  private static final List<String> QUERIES =
      List.of(
          "SELECT * FROM users",
          "SELECT 1 / 0 FROM users",
          "SELECT NULL , '' , MAX( id ) FROM users",
          "SELECT * FROM users u LEFT JOIN sessions s ON 1 = 1 WHERE u.id IN ( 1 , 2 )",
          "SELECT to_user_id FROM follows UNION SELECT id FROM users ORDER BY 1");
  private static final List<Spec> REQUESTS =
      Language.SPECS.stream().filter(spec -> spec.group() == Spec.Group.REQUEST).toList();
  private static final Pattern OPTIONAL = Pattern.compile("\\[([^\\[\\]]*)]");

  private final Random random;

  AnyLines(Random random) {
    this.random = random;
  }

  String line(Spec spec) {
    String usage = spec.usage();
    while (usage.contains("[")) {
      usage = OPTIONAL.matcher(usage).replaceAll(part -> random.nextBoolean() ? "$1" : "");
    }
    if (usage.startsWith("define")) {
      return "define strategy "
          + word("STRATEGY")
          + "2\nread:"
          + steps()
          + "\nwrite:"
          + steps()
          + "\nend";
    }
    return words(Stream.of(usage.split(" +")).map(this::argument));
  }

  private String steps() {
    return Stream.generate(
            () ->
                Fuzz.any(random, List.of("\n", "\n", "\nif miss: "))
                    + Fuzz.any(random, List.of(Action.values())).word())
        .limit(1 + random.nextInt(3))
        .collect(Collectors.joining());
  }

  private String argument(String part) {
    String chosen = Fuzz.any(random, List.of(part.split("\\|")));
    if (chosen.equals("REQUEST")) {
      return line(Fuzz.any(random, REQUESTS));
    }
    if (chosen.equals("QUERY...")) {
      String query = Fuzz.any(random, QUERIES);
      return random.nextBoolean() ? query : Fuzz.mutated(random, query, JUNK);
    }
    int count = chosen.endsWith("...") ? 1 + random.nextInt(3) : 1;
    return words(Stream.generate(() -> word(chosen.replace("...", ""))).limit(count));
  }

  private String word(String slot) {
    if (!slot.matches("[A-Z].*")) {
      return slot;
    }
    return Fuzz.any(
        random,
        random.nextInt(5) == 0 ? JUNK : List.of(SOUND.getOrDefault(slot, NAMES).split(" ")));
  }

  private static String words(Stream<String> words) {
    return words.collect(Collectors.joining(" "));
  }
}
