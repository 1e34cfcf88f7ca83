package cachescope.system.python;

import cachescope.Fuzz;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes random programs from templates, in which {@code <I>} stands for an integer, {@code <S>} a
 * string, {@code <L>} a list of integers, {@code <D>} a dict, {@code <Q>} anything with items and
 * {@code <V>} any value. Now and then a type is wrong or brackets are left out, on purpose.
 */
final class RandomPrograms {
  private static final Pattern HOLE = Pattern.compile("<([A-Z])>");

  private static final Map<String, List<String>> LEAVES =
      Map.of(
          "I",
              options(
                  "a | b | a | b | 0 | 1 | 2 | 3 | -1 | -7 | True | False | cache.get(0) |"
                      + " cache.get(a)"),
          "S",
              options(
                  """
                  s | s | '' | 'a' | 'ab' | "it's" | '"\\'' | '12' | ' -3 ' | '1_0' | '张😀' | '\\uffee'
                  '\\n\\x00\\xa0\\\\' | f'{a}:{s}' | f"{xs}{{{v}" | f'{d}' 'x' | f'{a < b}{(a, s)}'\
                  """),
          "L", options("xs | ys | xs | ys | [] | [1] | [3, 1, 2] | [a, b]"),
          "D", options("d | e | d | {} | {'a': 1, 2: b}"),
          "Q", options("xs | s | d | range(3) | (1, 2) | ()"),
          "V", options("v | v | None | a | s | xs | d | () | 18446744073709551616"));

  private static final Map<String, List<String>> BRANCHES =
      Map.of(
          "I",
              options(
                  """
                  <I> + <I> | <I> - <I> | <I> * <I> | <I> // (<I> or 2) | <I> % (<I> or -3) | -<I> | +<I>
                  <I> * 4294967297 | len(<Q>) | sum(<L>) | sum(<L>, <I>) | min(<I>, <I>) | max(<L> + [0])
                  (<L> + [4, 5])[<I> % 4 - 2] | int(str(<I>)) | int(<I>) | <L>.count(<I>) | <S>.count(<S>)
                  <D>.get(<K>, <I>) | <I> if <V> else <I> | <I> and <I> | <I> or <I> | not <V> | g(<L>, <I>)
                  <I> <C> <I> | <I> <C> <I> <C> <I> | <S> <C> <S> | <L> <C> <L> | (<I>, <S>) <C> (<I>, <S>)
                  <V> == <V> | <V> != <V> | <I> in <L> | <S> not in <S> | <K> in <D> | <V> in list(<Q>)
                  <V> is None | <V> is not True | all(<Q>) | any(<Q>) | <Q> == <Q> | <I> in range(<I>, 9, 2)
                  (<K>, <I>) in <D>.items() | cache.set(<I>, value=str(<V>))\
                  """),
          "S",
              options(
                  """
                  <S> + <S> | <S> * (<I> % 3) | (<I> % 3) * <S> | str(<V>) | str(<Q>) | (<S> + 'z')[-1]
                  (<S> + 'xy')[<I> % 3 - 1] | max(<S>, <S>) | min(<S> + 'q') | <S> or <S>\
                  """),
          "L",
              options(
                  """
                  <L> + <L> | <L> * (<I> % 3) | [<I>, <I>] | [<I>,] | list(<L>) | sorted(<L>) | <L> or <L>
                  list(<D>.values()) | list(range(<I> % 5, <I> % 7, <I> or 1)) | [<I> for a in <L>]
                  [<I> for v in <Q> if <V>] | [<I> for a in <L> for b in <L> if <I>] | sum([<L>, <L>], [])
                  [b for v, b in <D>.items()] | [len(xs) for xs in [<L>, <L>]] | <L> if <V> else <L>\
                  """),
          "D", options("{<K>: <I>} | {<K>: <I>, <K>: <I>,} | <D> or <D>"),
          "Q",
              options(
                  """
                  <L> | <S> | <D> | <D>.keys() | <D>.values() | <D>.items() | (<V>, <V>) | (<V>,) | [<V>]
                  range(<I> % 4) | range(<I> % 9, -2, -3) | sorted(<S>) | (<I>,) * 2 + (<S>,) | {<K>: <V>}\
                  """),
          "V", options("<I> | <S> | <L> | <D> | <Q> | <V> and <V> | <V> or <V> | <I> | <S> | <Q>"));

  /** These often fault. */
  private static final List<String> RISKS =
      options(
          """
          <V> | <V> | <V> | u | <Q>[<I>] | <D>[<K>] | int(<S>) | <I> // <I> | sorted(<Q>) | max(<Q>)
          <V> <C> <V> | <V> + <V> | <V> * <V> | <V> in <V> | <Q>.count(<V>) | sum(<Q>, <V>)
          {<V>: 1} | range(<I>, <I>, <I>)[<I>] | <V>.get(<V>)\
          """);

  private static final List<String> STATEMENTS =
      options(
          """
          a = <I> | b = <I> | a += <I> | b -= <I> | a *= <I> | b //= <I> or 1 | a %= <I> or 5 | s = <S>
          s += <S> | v = <V> | u = <V> | xs = <L> | ys = xs | xs = ys = <L> | xs += <L> | ys *= <I> % 3
          xs.append(<I>) | ys.append(<I>) | d[<K>] = <I> | e = d | e = <D> | a, b = b, <I> | pass
          (a, s), v = (<I>, <S>), <V> | xs.append(0); xs[-1] += <I> | d['a'] = 1; e['a'] = <I>
          cache.set(<I>, str(<V>)) | ys = xs if cache.get(1) else list(xs) | a = cache.get(2)
          v = [xs, ys] | v = d.values() | cache.set(0, str([xs, ys, d, e]))\
          """);

  private final Random random;
  private final StringBuilder out = new StringBuilder();
  private boolean inHelper;

  private RandomPrograms(Random random) {
    this.random = random;
  }

  private static List<String> options(String text) {
    return List.of(text.split(" \\| |\n"));
  }

  /** A program with a def {@code f()}, and a helper that it may call. */
  static String next(Random random) {
    RandomPrograms writer = new RandomPrograms(random);
    String start = "    s, v, ys, d = 'ab', None, [5], {'a': 1}; e = {}\n    if b == 9: u = 0\n";
    writer.out.append("def f():\n    a, b, xs = 2, -3, [1, 2]\n").append(start);
    writer.block(1, 2 + random.nextInt(5), false);
    writer.line(
        1, Fuzz.any(random, List.of("return str([a, b, s, v, xs, ys, d, e])", "return str(<V>)")));
    writer.inHelper = true;
    writer.out.append("def g(xs, a):\n    b = 1\n").append(start);
    writer.block(1, 1 + random.nextInt(2), false);
    writer.line(1, "return <I>");
    return writer.out.toString();
  }

  private void block(int indent, int statements, boolean inLoop) {
    for (int i = 0; i < statements; i++) {
      int size = 1 + random.nextInt(2);
      switch (indent > 2 ? 5 + random.nextInt(11) : random.nextInt(16)) {
        case 0, 1 -> {
          for (String head :
              List.of("if <V>:", "elif <I>:", "else:").subList(0, 1 + random.nextInt(3))) {
            line(indent, head);
            block(indent + 1, size, inLoop);
          }
        }
        case 2, 3 -> {
          line(
              indent,
              Fuzz.any(
                  random, options("for a in <L>: | for v in <Q>: | for v, b in <D>.items():")));
          block(indent + 1, size, true);
        }
        case 4 -> {
          line(indent, "n" + indent + " = 0");
          line(indent, "while n" + indent + " < 3 and <V>:");
          line(indent + 1, "n" + indent + " += 1");
          block(indent + 1, size, true);
        }
        case 5 ->
            line(
                indent,
                inLoop
                    ? Fuzz.any(
                        random, options("if <V>: break | if <V>: continue | if <I>: return a"))
                    : "pass");
        default -> line(indent, Fuzz.any(random, STATEMENTS));
      }
    }
  }

  private void line(int indent, String template) {
    out.append("    ".repeat(indent)).append(fill(template, random.nextInt(4))).append('\n');
  }

  private String fill(String template, int depth) {
    return HOLE.matcher(template)
        .replaceAll(hole -> Matcher.quoteReplacement(expression(hole.group(1), depth)));
  }

  private String expression(String type, int depth) {
    if (type.equals("C")) {
      return Fuzz.any(random, options("< | <= | > | >= | == | !="));
    }
    if (type.equals("K")) {
      return fill(Fuzz.any(random, options("<I> | <S> | 'a' | None | (<I>, <S>)")), depth / 2);
    }
    if (depth == 0) {
      return "(" + Fuzz.any(random, LEAVES.get(type)) + ")";
    }
    boolean risky = random.nextInt(type.equals("V") ? 12 : 60) == 0;
    String template = Fuzz.any(random, risky ? RISKS : BRANCHES.get(type));
    String text = fill(inHelper && template.startsWith("g(") ? "<I>" : template, depth - 1);
    return random.nextInt(6) == 0 ? text : "(" + text + ")";
  }
}
