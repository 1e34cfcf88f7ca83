package cachescope.lesson;

import static java.util.stream.Collectors.joining;

import cachescope.system.model.Lang;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The terms of the course. Its file reads as a lesson does, with a page for each term. */
public final class Glossary {
  private static final Map<Lang, Glossary> SHIPPED = new EnumMap<>(Lang.class);

  /** Latin letters end a word only at a space or a stop, while Chinese has no such marks. */
  private static final String LETTER = "[A-Za-z0-9_-]";

  private final List<Term> terms;
  private final Map<String, Term> byName = new HashMap<>();
  private final Pattern anyName;

  /** A term's names, the usual one first, and what it means. */
  public record Term(List<String> names, List<Block> meaning) {
    public String name() {
      return names.get(0);
    }
  }

  /** Where a text names a term. */
  record Use(Term term, int start, int end) {}

  Glossary(Lesson file) {
    terms =
        file.pages().stream()
            .map(page -> new Term(List.of(page.title().split(" / ")), page.blocks()))
            .toList();
    terms.forEach(term -> term.names().forEach(name -> byName.putIfAbsent(lower(name), term)));
    anyName =
        Pattern.compile(
            byName.keySet().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Glossary::pattern)
                .collect(joining("|")),
            Pattern.CASE_INSENSITIVE);
  }

  /** The app's own, in the language in force. */
  public static synchronized Glossary shipped() {
    return SHIPPED.computeIfAbsent(
        Lang.current(),
        lang ->
            new Glossary(
                LessonFiles.read(
                    Course.folder().resolve("glossary/" + lang.word() + ".markdown"))));
  }

  /** In the order of the course. */
  public List<Term> terms() {
    return terms;
  }

  public Optional<Term> term(String name) {
    return Optional.ofNullable(byName.get(lower(name)));
  }

  /** The terms that have these words in a name, then those that have them in their meaning. */
  public List<Term> search(String words) {
    String wanted = lower(words.strip());
    return Stream.concat(
            terms.stream().filter(it -> lower(String.join("\n", it.names())).contains(wanted)),
            terms.stream().filter(it -> lower(text(it)).contains(wanted)))
        .distinct()
        .toList();
  }

  /** Of names that overlap the longest wins, so "stale set" is not taken for "stale". */
  List<Use> usesIn(String text) {
    return anyName.matcher(text).results().map(this::use).toList();
  }

  private Use use(MatchResult found) {
    String words = found.group();
    Term term =
        term(words)
            .or(() -> term(words.substring(0, words.length() - 1)))
            .or(() -> term(words.substring(0, words.length() - 2)))
            .orElseThrow();
    return new Use(term, found.start(), found.end());
  }

  private static String pattern(String name) {
    // A short name takes no -es, or "cases" would be the plural of CAS.
    String plural = name.length() > 3 ? "(?:e?s)?" : "s?";
    return (isLatin(name.charAt(0)) ? "(?<!" + LETTER + ")" : "")
        + Pattern.quote(name)
        + (isLatin(name.charAt(name.length() - 1)) ? plural + "(?!" + LETTER + ")" : "");
  }

  private static boolean isLatin(char letter) {
    return Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN;
  }

  private static String text(Term term) {
    return term.meaning().stream()
        .map(block -> block instanceof Block.Paragraph it ? it.text() : "")
        .collect(joining(" "));
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
