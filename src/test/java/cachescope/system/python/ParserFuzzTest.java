package cachescope.system.python;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Fuzz;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Any text is accepted or refused. Nothing else comes out, and what is accepted runs. */
class ParserFuzzTest {
  static final List<String> JUNK =
      List.of(
          ("( | ) | [ | ] | { | } | , | : | ; | . | = | == | += | - | * | // | % | < | ! | # | \\ |"
               + " \\\n"
               + " | ' | \" | ''' | f' | f\"{ | r | u | \\x | \\u12 | \n"
               + " | \r\n"
               + " | \r"
               + " | \t |   | \0 | \f | \u00a0 | \u3000 | \ufeff | \ud83d | 😀 | （ | “ | 张 | 0 | 1e"
               + " | 1. | _ | None | not  |  in  |  is  |  if  |  else  |  for x in  | def  |"
               + " return  | while  | break | lambda | cache | .on( | db.one | send( | replies |"
               + " ttl= | len( | .get(")
              .split(" \\| ", -1));

  private static final String OPERATIONS =
      """
      def f():
          '''Every like is counted.'''
          n, token = cache.on("c1").gets(f"post:{1}")
          send(g, db.one("SELECT 1 WHERE ? = 1", n), on="s1")
          return local.set("k", [n], ttl=5) == len(replies)

      def g(id):
          db.begin()  # why
      """;

  @Test
  void onlyARefusalComesOutOfTheParser() throws IOException {
    List<ConformanceTest.Case> cases = ConformanceTest.cases();
    Fuzz.run(
        5000,
        random ->
            Fuzz.mutated(
                random,
                switch (random.nextInt(8)) {
                  case 0 -> RandomPrograms.next(random);
                  case 1, 2 -> OPERATIONS;
                  default -> Fuzz.any(random, cases).code();
                },
                JUNK),
        code -> {
          assertSpansAreInOrder(code);
          try {
            use(Program.EMPTY.with(code, 1));
          } catch (Refusal refusal) {
            assertThat(refusal.line()).isBetween(1, code.split("\r\n|\r|\n", -1).length);
          }
        });
  }

  @Test
  void aCallIsRefusedOrReadsBackFromItsOwnText() {
    String call = "buy(-1, \"O'Neil\\n\", [None, (True,), {'a)': '\"'}], '张😀')";
    Fuzz.run(
        5000,
        random -> Fuzz.mutated(random, call, JUNK),
        text -> {
          assertSpansAreInOrder(text);
          assertThat(Invocation.end(text, 0)).isBetween(-1, text.length());
          Invocation invocation;
          try {
            invocation = Invocation.parse(text);
          } catch (Refusal refusal) {
            assertThat(refusal.line()).isZero();
            return;
          }
          String line = invocation.toString();
          assertThat(Invocation.looksLike(line)).isTrue();
          assertThat(Invocation.parse(line)).isEqualTo(invocation);
          assertThat(Invocation.end(line + " faults 1", 0)).isEqualTo(line.length());
          invocation
              .arguments()
              .forEach(value -> assertThat(Literals.parse(value.repr())).isEqualTo(value));
        });
  }

  private static void use(Program program) {
    for (Definition definition : program.definitions()) {
      List<Definition> again = Program.parse(definition.source(), 1);
      assertThat(again).singleElement().extracting(Definition::lines).isEqualTo(definition.lines());
      Invocation invocation =
          new Invocation(
              definition.name(), Collections.nCopies(definition.parameters().size(), Datum.of(1)));
      try {
        Judgement judgement = program.judge(invocation, new ScriptedHost("(1, 2)"));
        assertThat(program.run(invocation, new ScriptedHost("(1, 2)")).truthy())
            .isEqualTo(judgement.kept());
      } catch (PythonFault fault) {
        assertThat(fault.line()).isPositive();
      }
    }
  }

  private static void assertSpansAreInOrder(String text) {
    int end = 0;
    for (Span span : Highlighter.spans(text)) {
      assertThat(span.start()).isBetween(end, span.end() - 1);
      end = span.end();
    }
    assertThat(end).isLessThanOrEqualTo(text.length());
  }
}
