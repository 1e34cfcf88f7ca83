package cachescope.system.python;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import org.junit.jupiter.api.Test;

class ProgramTest {
  private static final String SHOP =
      """
      def buy(id, who):
          \"""Takes a seat.

          Not safely.\"""
          seats = look(id)

          # the race is here
          db.execute("UPDATE t SET seats = ? WHERE id = ?",
                     seats - 1, id)
          send(tell, who, on="s1")
          return "ok"
          # done

      def look(id):
          return db.on("copy").one("SELECT seats FROM t WHERE id = ?", id)

      def tell(who):
          send(log, who)

      def log(who): cache.set(ttl=5, key=who, value=[replies])
      """;
  private final Program shop = Program.EMPTY.with(SHOP, 10);

  private static List<String> names(List<Definition> definitions) {
    return definitions.stream().map(Definition::name).toList();
  }

  private static List<String> described(List<HostCall> calls) {
    return calls.stream()
        .map(
            call ->
                call.builtin().word()
                    + new Datum.ListOf(call.arguments()).repr()
                    + " "
                    + call.machine()
                    + " "
                    + call.site().function()
                    + ":"
                    + call.site().line())
        .toList();
  }

  @Test
  void theHostSeesEachOperationWithItsMachineAndLine() {
    ScriptedHost host = new ScriptedHost("3");
    assertThat(host.run(shop, "buy(7, 'Ada')")).isEqualTo(Datum.of("ok"));
    assertThat(described(host.calls))
        .containsExactly(
            "db.one['SELECT seats FROM t WHERE id = ?', 7] copy look:1",
            "db.execute['UPDATE t SET seats = ? WHERE id = ?', 2, 7] null buy:7",
            "send[tell, 'Ada'] s1 buy:9");
  }

  @Test
  void keywordsAreEvaluatedAsWrittenAndPassedInOrderWithDefaults() {
    ScriptedHost host = new ScriptedHost("1", "2");
    host.run("def f():\n  cache.add(value=cache.incr('a'), key=cache.decr('b', n=3))");
    assertThat(described(host.calls))
        .containsExactly(
            "cache.incr['a', 1] null f:1",
            "cache.decr['b', 3] null f:1",
            "cache.add[2, 1, 0] null f:1");
  }

  @Test
  void aDefinitionKnowsItsLines() {
    Definition buy = shop.definition("buy").orElseThrow();
    assertThat(buy.parameters()).containsExactly("id", "who");
    assertThat(buy.docstring()).contains("Takes a seat.\n\nNot safely.");
    assertThat(buy.source()).isEqualTo(SHOP.substring(0, SHOP.indexOf("\n\ndef look")));
    assertThat(buy.shownLines()).containsExactly(4, 6, 7, 8, 9, 10, 11);
    assertThat(buy.calls())
        .containsExactly(new CallSite(Builtin.DB_EXECUTE, 7), new CallSite(Builtin.SEND, 9));
    assertThat(buy.readsReplies()).isFalse();
    Definition log = shop.definition("log").orElseThrow();
    assertThat(log.firstLine()).isEqualTo(29);
    assertThat(log.shownLines()).containsExactly(0);
    assertThat(log.readsReplies()).isTrue();
  }

  @Test
  void callingIsToldFromSending() {
    assertThat(names(shop.reachedFrom("buy"))).containsExactly("buy", "look");
    assertThat(names(shop.sentFrom("buy"))).containsExactly("tell", "log");
    assertThat(shop.sentFrom("look")).isEmpty();
  }

  @Test
  void aLaterDefReplacesAnEarlierOnlyInTheNewProgram() {
    Program first = Program.EMPTY.with("def f(): return g()\ndef g(): return 1", 1);
    Program second = first.with("def g(): return 2", 9);
    assertThat(new ScriptedHost().run(second, "f()")).isEqualTo(Datum.of(2));
    assertThat(new ScriptedHost().run(first, "f()")).isEqualTo(Datum.of(1));
  }

  @Test
  void aHelperMayComeInALaterBlock() {
    Program first = Program.EMPTY.with("def f():\n  send(g)\ndef g():\n  return helper(1)", 5);
    assertThat(catchThrowableOfType(Refusal.class, () -> ScriptedHost.checkNames(first)).line())
        .isEqualTo(8);
    assertThatThrownBy(() -> first.check(Invocation.parse("f()"))).hasMessageContaining("helper");
    assertThatThrownBy(() -> ScriptedHost.checkNames(first.with("def helper(): pass", 20)))
        .hasMessage("helper() takes 0 arguments, not 1.");
    ScriptedHost.checkNames(first.with("def helper(n): pass", 20));
  }

  @Test
  void anInvocationIsCheckedByNameAndCount() {
    assertThatThrownBy(() -> shop.check(Invocation.parse("lok(1)")))
        .hasMessage("there is no def named \"lok\". Did you mean \"look\"?");
    assertThatThrownBy(() -> shop.check(Invocation.parse("buy(1)")))
        .hasMessage("buy(id, who) takes 2 arguments, not 1.");
  }

  @Test
  void framesHoldTheBoundVariablesInWrittenOrder() {
    ScriptedHost host = new ScriptedHost();
    host.run(
        """
        def f():
            a = range(2)
            b = [g(x) for x in [5]]
            b.append(b)
        def g(n):
            cache.get(n)
        """);
    Variable a = new Variable("a", Literals.parse("[0, 1]"), false);
    assertThat(host.frames)
        .containsExactly(
            List.of(
                new Frame("f", 2, List.of(a, new Variable("x", Datum.of(5), false))),
                new Frame("g", 1, List.of(new Variable("n", Datum.of(5), true)))),
            List.of(new Frame("f", 3, List.of(a, new Variable("b", Datum.of("…"), false)))));
  }

  @Test
  void aFaultHasItsLineInTheDefAndInTheFile() {
    PythonFault fault =
        catchThrowableOfType(PythonFault.class, () -> new ScriptedHost().run(shop, "buy(1, 'a')"));
    assertThat(fault)
        .hasMessage(
            "Python cannot work out None - int. A miss gives None: test for it with \"is None\""
                + " first.");
    assertThat(fault.site()).isEqualTo(new Site("buy", 8));
    assertThat(fault.line()).isEqualTo(18);
    assertThat(fault.limit()).isFalse();
  }

  @Test
  void aHostsFaultIsPlacedAndItsOtherExceptionsPassThrough() {
    Invocation buy = Invocation.parse("buy(1, 'a')");
    PythonFault fault =
        catchThrowableOfType(
            PythonFault.class,
            () ->
                shop.run(
                    buy,
                    (call, frames) -> {
                      throw new PythonFault("no such table");
                    }));
    assertThat(fault).hasMessage("no such table");
    assertThat(fault.line()).isEqualTo(24);
    RuntimeException pause = new IllegalStateException();
    assertThatThrownBy(
            () ->
                shop.run(
                    buy,
                    (call, frames) -> {
                      throw pause;
                    }))
        .isSameAs(pause);
  }

  @Test
  void onlyARuleHasReplies() {
    assertThatThrownBy(() -> shop.run(Invocation.parse("log('a')"), (call, frames) -> Datum.NONE))
        .isInstanceOf(PythonFault.class)
        .hasMessageStartingWith("only a rule has replies");
  }

  @Test
  void aRangeIsNotReturnedAsIfItWereAList() {
    assertThatThrownBy(() -> new ScriptedHost().run("def f(): return [range(2)]"))
        .isInstanceOf(PythonFault.class)
        .hasMessageContaining("list(…)");
  }
}
