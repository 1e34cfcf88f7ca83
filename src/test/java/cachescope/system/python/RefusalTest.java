package cachescope.system.python;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import cachescope.system.model.Lang;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RefusalTest {
  private static Refusal refusal(String code) {
    Refusal refusal =
        catchThrowableOfType(
            Refusal.class, () -> ScriptedHost.checkNames(Program.EMPTY.with(code, 10)));
    assertThat(refusal).as(code).isNotNull();
    return refusal;
  }

  static Stream<Arguments> lines() {
    return """
    import os => cache, db, local and send are always there
    class A: pass => Use defs
    x = lambda: 1 => list comprehension
    try: pass => Test what a call returns
    with db.begin(): pass => db.commit()
    assert x => Return a value
    del x[0] => Build a new list
    print(x) => which the card shows
    print "a" => which the card shows
    open("f") => only cache, db, local and send
    __import__("os") => only cache, db, local and send
    x.__class__ => no attributes
    time.sleep(1) => cut in between any two operations
    random.random() => as an argument
    redis.get(x) => Write cache.
    cache.setnx(x, 1) => cache.add(key, value, ttl=0)
    cache.gett(x) => Did you mean "get"?
    cahce.get(x) => Did you mean "cache"?
    cache.set(x) => cache.set(key, value, ttl=0)
    cache.set(x, 1, ex=5) => cache.set(key, value, ttl=0)
    cache.get(x, key=1) => cache.get(key)
    c = cache.on("a") => cache.on("c1").get(key)
    db.commit => is not a value
    send("f", 1) => bare name of a def
    send(f) => f(x) takes 1 argument, not 0
    y = 1.5 => no fractions
    y = 1e3 => no fractions
    y = 0x10 => plain digits
    y = 007 => no leading zero
    y = x / 2 => Write //.
    y = [x ** 2] => Write x * x.
    x++ => n += 1
    y = x && 1 => Write and.
    y = true => Did you mean "True"?
    y = x[1:] => no slices
    y = {1, 2} => no sets
    y = all(i for i in x) => square brackets
    y = {i: 1 for i in x} => use a loop
    y = sorted(x, reverse=True) => Write sorted(items)
    y = enumerate(x) => range(len(xs))
    y = f"{x:03}" => no formats
    y = f"{x!r}" => no formats
    y = f"{x["a"]}" => the other kind of quote
    y = "%d" % x => Use an f-string
    y = "{}".format(x) => Use an f-string
    y = b"a" => no bytes
    y = "\\ud83d" => stands for no character
    y = x is 1 => Write "=="
    y: int = 1 => no type annotations
    f(*x) => cannot spread
    f(x=1) => no named arguments
    len = len(x) => is a variable in this def
    if x = 1: pass => To compare
    if x => Add ":"
    break => only in a loop
    def g(): pass => left margin
    y = (1 => never closed
    y = "a => never closed
    y = “a” => Type a plain " in its place
    y = f（1） => Type a plain ( in its place
    y = [1，2] => Type a plain , in its place
    ｙ = 1 => Type a plain y in its place
    y =\u200b1 => U+200B
    """
        .lines()
        .map(line -> Arguments.of((Object[]) line.split(" => ")));
  }

  @ParameterizedTest
  @MethodSource("lines")
  void aRefusalHasItsLineAndWhatToWriteInstead(String line, String advice) {
    Refusal refusal = refusal("def f(x):\n    pass\n    " + line + "\n    return x\n");
    assertThat(refusal).hasMessageContaining(advice);
    assertThat(refusal.line()).isEqualTo(12);
  }

  @Test
  void soHasOneOfADefAsAWhole() {
    assertThat(refusal("x = 1")).hasMessageContaining("only defs");
    assertThat(refusal("def f(x=1): pass")).hasMessageContaining("no default");
    assertThat(refusal("def f(x, x): pass")).hasMessageContaining("two parameters");
    assertThat(refusal("def len(x): pass")).hasMessageContaining("built-in name");
    assertThat(refusal("def f():\npass")).hasMessageContaining("indented block");
    assertThat(refusal("def f():\n    pass\n\tpass")).hasMessageContaining("tabs");
    assertThat(refusal("def f():\n    pass\n  pass")).hasMessageContaining("matches no line");
    assertThat(refusal("def f():\n  while 1: pass\n  else: pass"))
        .hasMessageContaining("a loop has no");
  }

  @Test
  void aDefMayTakeANameThatPythonHasAndWeLack() {
    assertThat(new ScriptedHost().run("def f(): return open()\ndef open(): return 1"))
        .isEqualTo(Datum.of(1));
  }

  @Test
  void pastedCodeMeansTheSame() {
    String code = "# why\ndef f():\n    if 1:\n        return '''a\nb'''\n";
    for (String pasted :
        List.of(
            code.replace("\n", "\r\n"),
            "\ufeff" + code,
            code.replace("    ", "\t"),
            code.indent(3),
            code.replace(' ', '\u00a0'),
            code.replace(' ', '\u3000'))) {
      assertThat(new ScriptedHost().run(pasted)).as(pasted).isEqualTo(Datum.of("a\nb"));
    }
  }

  @Test
  void itSpeaksChinese() {
    Lang.use(Lang.ZH);
    try {
      assertThat(refusal("def f(): return 1 / 2")).hasMessage("这里的 Python 不支持 \"/\"。请写成 //。");
    } finally {
      Lang.use(Lang.EN);
    }
  }
}
