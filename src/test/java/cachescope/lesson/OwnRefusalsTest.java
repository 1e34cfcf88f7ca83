package cachescope.lesson;

import static cachescope.lesson.OwnLessons.python;
import static cachescope.lesson.OwnLessons.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.lesson.command.Context;
import cachescope.lesson.command.Script;
import cachescope.sim.trace.Fault;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Code and SQL that cannot be used are refused with their line, and reach nothing outside. */
class OwnRefusalsTest {
  private static final String TABLE =
      sql("CREATE TABLE t (id INT PRIMARY KEY, s TEXT); INSERT INTO t VALUES (1, 'a')");

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          db.execute("DROP TABLE t") => and not "DROP"
          db.execute("SET DB_CLOSE_DELAY 5") => and not "SET"
          db.execute("CREATE ALIAS x FOR 'java.lang.System.exit'") => and not "CREATE"
          db.query("SCRIPT TO 'x'") => and not "SCRIPT"
          db.one("SELECT FILE_READ('pom.xml') FROM t") => no function "FILE_READ"
          db.one('SELECT "FILE_READ"(s) FROM t') => no function
          db.one("SELECT t.CSVWRITE('x', 'y') FROM t") => no function
          db.one("SELECT * FROM CSVREAD('pom.xml')") => unknown table "csvread"
          db.one("SELECT * FROM INFORMATION_SCHEMA.SETTINGS") => one of the lesson's tables
          db.one("SELECT * FROM t, INFORMATION_SCHEMA.USERS") => one of the lesson's tables
          db.one("SELECT * FROM t JOIN t u ON TRUE, INFORMATION_SCHEMA.USERS") => one of the lesson's tables
          db.one("SELECT * FROM (INFORMATION_SCHEMA.USERS)") => brackets
          db.one("SELECT CURRENT_TIMESTAMP FROM t") => unknown column
          db.one("SELECT RAND() FROM t") => no function
          db.one("SELECT id FROM t; DELETE FROM t") => one statement
          db.one("SELECT id INTO t FROM t") => one statement
          db.one("SELECT $$a$$ FROM t") => cannot be read
          db.one("SELECT ids FROM t") => Did you mean "id"?
          db.one('SELECT id FROM t WHERE s = "a"') => single quotes
          db.one("SELECT id FROM t WHERE id = %s", 1) => goes into SQL as ?
          db.one("SELECT id FROM t WHERE id = ?") => one value for each
          db.one("SELECT id FROM t WHERE id = ?", (1,)) => no brackets
          db.one("SELECT id FROM t WHERE WHERE") => refuses the statement
          db.one("DELETE FROM t") => Use db.execute
          db.execute("SELECT id FROM t") => Use db.query
          db.execute("BEGIN") => db.begin()
          db.execute("INSERT INTO t VALUES (2, 'b') RETURNING id") => RETURNING is not in
          db.one("SELECT COUNT(*) FROM t FOR UPDATE") => FOR UPDATE locks rows of one table
          db.one("SELECT id FROM t WHERE s LIKE ?", "%a%a%a%a") => at most 3
          db.on("other").one("SELECT id FROM t") => unknown database
          cache.on("other").get("k") => unknown cache node
          local.get("k") => use servers
          [db.execute("INSERT INTO t SELECT id + ?, s FROM t", db.one("SELECT MAX(id) FROM t")) for i in range(40)] => which is the limit
          [db.execute("INSERT INTO t VALUES (?, NULL), (?, NULL), (?, NULL)", i + 2, i + 1002, i + 2002) for i in range(400)] + db.query("SELECT id FROM t") => at most 1000 rows
          nothing() => nothing
          """)
  void aCallIsRefusedAtItsLine(String call, String reason) {
    for (Engine engine : Engine.values()) {
      assertThatThrownBy(
              () -> OwnLessons.run(TABLE + python("def f():\n    " + call) + "f()", engine))
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith("script:6: ")
          .hasMessageContaining(reason);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          DROP TABLE a => and not "DROP"
          CREATE TEXT TABLE b (id INT) => TABLE or INDEX
          CREATE TRIGGER x BEFORE INSERT ON a CALL "java.lang.Object" => TABLE or INDEX
          CREATE TABLE b AS SELECT * FROM CSVREAD('x') => needs (
          CREATE TABLE b (id INT) ENGINE "java.lang.Object" => needs ;
          CREATE TABLE b (id INT DEFAULT FILE_READ('x')) => a plain value
          CREATE TABLE b (id INT CHECK (FILE_READ('x') IS NULL)) => no function
          CREATE TABLE users (id INT) => already a table users
          CREATE TABLE b (price DECIMAL(5, 2)) => money in cents
          CREATE TABLE b (id INT AUTO_INCREMENT) => pass the id
          CREATE TABLE b (id INT REFERENCES a (id)) => no foreign keys
          CREATE TABLE b (order INT) => SQL's own words
          CREATE TABLE b (id INT, PRIMARY KEY (di)) => unknown column
          CREATE TABLE b (id INT） => cannot be read
          CREATE UNIQUE INDEX one ON a (n) => refuses the statement
          INSERT INTO a VALUES (3, 0), (1, 0) => already has a row
          INSERT INTO a VALUES (3, 'x') => refuses the statement
          INSERT INTO a VALUES (3, 0) INSERT INTO a VALUES (4, 0) => needs ;
          """)
  void aStatementOfTheSceneIsRefusedAtItsLine(String statement, String reason) {
    String block =
        "CREATE TABLE a (id INT PRIMARY KEY, n INT);\nINSERT INTO a VALUES (1, 0), (2, 0);\n"
            + statement;
    for (Engine engine : Engine.values()) {
      assertThatThrownBy(() -> OwnLessons.run(sql(block), engine))
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith("script:4: ")
          .hasMessageContaining(reason);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          cache.set("k", 1) => a rule only looks
          db.execute("DELETE FROM t") => a rule only looks
          db.one("SELECT id FROM t FOR UPDATE") => a rule only looks
          cache.get("k") + 1 => the rule fails
          """)
  void aRuleMayNeitherWriteNorFail(String expression, String reason) {
    String code = "def rule():\n    return " + expression + "\n\ndef f():\n    cache.get('k')";

    assertThatThrownBy(
            () -> OwnLessons.outcome(TABLE + python(code) + "start A: f()\ncheck rule()"))
        .hasMessageStartingWith("script:6: ")
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"run python", "python rnu", "python-run", "pyhton run", "sql runs"})
  void aBlockThatWasMeantToRunIsNotTakenForProse(String mark) {
    assertThatThrownBy(() -> LessonParser.parse("a.md", "", "# A\n\n```" + mark + "\n```\n"))
        .hasMessageStartingWith("a.md:3: ")
        .hasMessageContaining(" run\"?");
  }

  @Test
  void noMutatedStatementGivesAnythingButAResultOrARefusal() {
    List<String> seeds =
        List.of(
            "SELECT a.id , COUNT ( * ) FROM t a JOIN t b ON a.id = b.id WHERE a.s LIKE 'a%' GROUP"
                + " BY a.id ORDER BY 1 LIMIT 2",
            "SELECT * FROM t WHERE id IN ( SELECT id FROM t ) AND CASE WHEN id = 1 THEN TRUE END"
                + " OFFSET 1",
            "SELECT s FROM t WHERE id = - 1 FOR UPDATE",
            "INSERT INTO t ( s , id ) VALUES ( 'x' , 7 ) , ( NULL , 8 )",
            "UPDATE t SET s = s || 'x' WHERE id = 1 OR s IS NULL",
            "DELETE FROM t WHERE 1 = id",
            "CREATE TABLE u ( a INT NOT NULL DEFAULT 1 CHECK ( a > 0 ) , b VARCHAR ( 5 ) UNIQUE ,"
                + " PRIMARY KEY ( a ) )",
            "CREATE UNIQUE INDEX i ON t ( s )");
    List<String> words = seeds.stream().flatMap(it -> Stream.of(it.split(" "))).toList();
    Random random = new Random(5);
    int accepted = 0;
    for (Engine engine : Engine.values()) {
      try (Context context =
          OwnLessons.run(
              TABLE + python("def q(s):\n    db.query(s)\n\ndef e(s):\n    db.execute(s)"),
              engine)) {
        for (int round = 0; round < Integer.getInteger("statements", 700); round++) {
          List<String> tokens =
              new ArrayList<>(List.of(seeds.get(random.nextInt(seeds.size())).split(" ")));
          for (int edit = random.nextInt(3); edit > 0; edit--) {
            tokens.remove(random.nextInt(tokens.size()));
            if (random.nextBoolean()) {
              tokens.add(
                  random.nextInt(tokens.size() + 1), words.get(random.nextInt(words.size())));
            }
          }
          String text = String.join(" ", tokens);
          String name = "start R" + round + ": " + (text.startsWith("SELECT") ? "q" : "e");
          String script =
              text.startsWith("CREATE") || random.nextInt(8) == 0
                  ? sql(text)
                  : name + "(\"" + text + "\")\nfinish R" + round;
          accepted += attempt(context, script, "R" + round) ? 1 : 0;
        }
      }
    }
    assertThat(accepted).isGreaterThan(200);
  }

  private static boolean attempt(Context context, String script, String request) {
    try {
      Script.parse("fuzz", 1, script).forEach(it -> it.command().run(context));
      return true;
    } catch (InputException refused) {
      if (context.simulation().requests().running().containsKey(request)) {
        context.simulation().requests().fault(request, Fault.CRASH);
      }
      return false;
    } catch (RuntimeException e) {
      throw new AssertionError(script, e);
    }
  }
}
