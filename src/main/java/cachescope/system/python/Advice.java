package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to write in place of the parts of Python, and of other libraries, that are left out. */
final class Advice {
  private Advice() {}

  static String lacks(String word, String instead) {
    return tr("{0} is not in this part of Python. {1}", Choices.quote(word), instead);
  }

  private static String write(String code) {
    return tr("Write {0}.", code);
  }

  private static Optional<String> lacking(String word, @Nullable String instead) {
    return Optional.ofNullable(instead).map(advice -> lacks(word, advice));
  }

  static Optional<String> forToken(Token token) {
    String word = token.text();
    return lacking(
        word,
        switch (word) {
          case "import", "from" ->
              tr("Remove the line: cache, db, local and send are always there.");
          case "class" -> tr("Use defs, and a dict for the fields.");
          case "lambda" -> tr("Use a def or a list comprehension.");
          case "try", "except", "finally" -> tr("Test what a call returns with \"if\".");
          case "raise", "assert" -> tr("Return a value that says what went wrong.");
          case "with" ->
              tr("Call db.begin() and db.commit(), or cache.lock(key) and cache.unlock(key).");
          case "global", "nonlocal" -> tr("Keep what requests share in the cache or the database.");
          case "del" -> tr("Build a new list or dict without the item.");
          case "yield" -> tr("Return a list.");
          case "async", "await" ->
              tr("Remove the word: requests already take turns at each operation.");
          case "@" -> tr("Call the other def from inside this one.");
          case ":=" -> tr("Assign on a line of its own.");
          case "/" -> write("//");
          case "/=" -> write("//=");
          case "**", "**=", "^" -> write("x * x");
          case "&", "&&" -> write("and");
          case "|", "||" -> write("or");
          case "!", "~" -> write("not");
          case "<>" -> write("!=");
          case "<<" -> write("x * 2");
          case ">>" -> write("x // 2");
          case "..." -> write("pass");
          default -> null;
        });
  }

  /** For a function of Python's own that no def replaces. */
  static Optional<String> forFunction(String name) {
    return lacking(
        name,
        switch (name) {
          case "print" -> tr("Assign the value to a variable, which the card shows, or return it.");
          case "open",
              "input",
              "eval",
              "exec",
              "compile",
              "__import__",
              "getattr",
              "setattr",
              "globals",
              "locals",
              "vars",
              "exit" ->
              onlyStores();
          case "float", "round", "pow" -> tr("Use whole numbers, with + - * // and %.");
          case "enumerate", "zip" -> write("for i in range(len(xs))");
          case "reversed" -> write("for i in range(len(xs) - 1, -1, -1)");
          case "map", "filter" -> tr("Use a def or a list comprehension.");
          case "abs" -> write("max(x, -x)");
          case "bool" -> write("True if x else False");
          case "divmod" -> write("a // b, a % b");
          case "dict" -> write("{\"key\": value}");
          case "tuple", "frozenset" -> write("list(xs)");
          case "isinstance", "type" -> write("x is None");
          case "repr", "format" -> write("str(x)");
          default -> null;
        });
  }

  static String unknownFunction(String name, Collection<String> defs) {
    List<String> known = new ArrayList<>(defs);
    Stream.of(StandardFunction.values()).map(StandardFunction::word).forEach(known::add);
    known.add(Builtin.SEND.word());
    return switch (name) {
      case "set" -> lacks(name, tr("Use a list, or the keys of a dict."));
      case "sleep" -> lacks(name, noClock());
      default ->
          tr(
              "there is no def named {0}. {1}",
              Choices.quote(name),
              nearest(name, known)
                  .orElseGet(() -> tr("Write it in a block marked \"python run\".")));
    };
  }

  static String unknownName(String name, Collection<String> variables) {
    List<String> known = new ArrayList<>(variables);
    known.addAll(Builtin.STORES);
    known.addAll(List.of("replies", "True", "False", "None"));
    return switch (name) {
      case "time", "datetime", "asyncio" -> lacks(name, noClock());
      case "random", "uuid" ->
          lacks(name, tr("Pass the value in as an argument, so that every run is the same."));
      case "json", "pickle" -> lacks(name, tr("Store the list or dict as it is."));
      case "os", "sys", "socket", "subprocess", "requests", "threading" ->
          lacks(name, onlyStores());
      case "redis", "memcache", "mc" -> lacks(name, write("cache"));
      case "cursor", "conn" -> lacks(name, write("db"));
      case "null", "nil", "NULL" -> lacks(name, write("None"));
      default ->
          tr(
              "there is no variable named {0}. {1}",
              Choices.quote(name),
              nearest(name, known)
                  .orElseGet(() -> tr("Assign to it first, or put it in quotes if it is text.")));
    };
  }

  static String unknownOperation(String store, String name) {
    String word = store + "." + name;
    String instead =
        switch (word) {
          case "cache.setnx" -> write("cache.add(key, value, ttl=0)");
          case "cache.setex", "cache.expire", "cache.touch", "cache.put" ->
              write("cache.set(key, value, ttl=10)");
          case "cache.incrby" -> write("cache.incr(key, n)");
          case "cache.decrby" -> write("cache.decr(key, n)");
          case "cache.exists" -> write("cache.get(key) is not None");
          case "cache.mget", "cache.get_many", "cache.get_multi" ->
              write("[cache.get(key) for key in keys]");
          case "cache.watch", "cache.multi", "cache.pipeline", "cache.getset" ->
              write("cache.gets(key) … cache.cas(key, value, token)");
          case "cache.remove", "cache.unlink", "cache.invalidate" -> write("cache.delete(key)");
          case "db.fetchall", "db.select", "db.cursor" -> write("db.query(sql)");
          case "db.fetchone", "db.get" -> write("db.one(sql)");
          case "db.insert", "db.update", "db.delete" -> write("db.execute(sql)");
          case "db.transaction", "db.atomic" -> write("db.begin() … db.commit()");
          default ->
              choose(
                  name,
                  Stream.of(Builtin.values())
                      .map(Builtin::word)
                      .filter(other -> other.startsWith(store + "."))
                      .map(other -> other.substring(store.length() + 1))
                      .toList());
        };
    return tr("there is no operation {0}. {1}", Choices.quote(word), instead);
  }

  static String unknownMethod(String name) {
    return lacks(
        "." + name,
        switch (name) {
          case "format", "join" -> tr("Use an f-string or +, as in f\"user:{id}\".");
          case "extend" -> write("xs += more");
          case "sort" -> write("xs = sorted(xs)");
          case "copy" -> write("list(xs)");
          case "pop", "remove", "clear" -> tr("Build a new list or dict without the item.");
          case "update", "setdefault" -> write("d[key] = value");
          case "fetchone", "fetchall" -> write("db.query(sql)");
          default -> choose(name, Stream.of(Method.values()).map(Method::word).toList());
        });
  }

  static String forCharacter(int c) {
    String typed = Character.toString(c);
    int alike = "“”„‘’「」`【】。、−–—×≠≤≥".indexOf(c);
    String plain =
        alike >= 0
            ? "\" \" \" ' ' \" \" \" [ ] . , - - - * != <= >=".split(" ", -1)[alike]
            : Normalizer.normalize(typed, Normalizer.Form.NFKC);
    if (!Quoting.isPrintable(c)) {
      return tr(
          "there is an invisible character here, U+{0}. Delete it.",
          String.format(Locale.ROOT, "%04X", c));
    }
    return plain.equals(typed)
        ? tr("{0} has no meaning here. Remove it, or put it in a string.", Choices.quote(typed))
        : lookAlike(typed, plain);
  }

  static String lookAlike(String typed, String plain) {
    return tr(
        "{0} is a full-width or typographic form, which Python does not read. Type a plain {1} in"
            + " its place.",
        typed, plain);
  }

  static String positionalOnly(String function) {
    return tr("{0} takes no named arguments here. Give the values in order.", function);
  }

  static String noAnnotations() {
    return tr("there are no type annotations here. Remove this one.");
  }

  static String noPercentFormat() {
    return tr(
        "% does not format strings here. Use an f-string, as in f\"user:{id}\", and ? for a value"
            + " in SQL.");
  }

  static String tooInvolved() {
    return tr(
        "this expression is too long or too deeply nested. Split it, with variables for its"
            + " parts.");
  }

  static String valueTooLarge() {
    return tr(
        "this value has more than {0} items and characters in all. Use a smaller one.",
        grouped(PythonLimits.VALUE_SIZE));
  }

  static String grouped(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  private static String noClock() {
    return tr(
        "Remove it: another request can already cut in between any two operations, and ttl= sets an"
            + " expiry.");
  }

  private static String onlyStores() {
    return tr("Code can reach only cache, db, local and send.");
  }

  private static Optional<String> nearest(String word, Collection<String> known) {
    return Choices.nearest(word, known).map(near -> tr("Did you mean \"{0}\"?", near));
  }

  private static String choose(String word, List<String> known) {
    return nearest(word, known).orElseGet(() -> tr("Use one of: {0}.", String.join(", ", known)));
  }
}
