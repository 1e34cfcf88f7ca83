package cachescope.system.store;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.system.port.Write;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Queries to which H2 and HSQLDB, left to themselves, give different answers. */
class SameAnswersTest {
  private static final List<Write> USERS =
      List.of(
          UserSql.insert(1, "Zed"),
          UserSql.insert(2, "Ada"),
          UserSql.insert(3, "Zed"),
          UserSql.register("bob", "h"));

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          SELECT AVG(id) FROM users; 2.5
          SELECT AVG(id) * 40, SUM(id) / COUNT(*) FROM users; 100 2.5
          SELECT AVG(CASE WHEN id > 1 THEN 1 ELSE 0 END) FROM users; 0.75
          SELECT id FROM users WHERE id < (SELECT AVG(id) FROM users) ORDER BY 1; 1 2
          SELECT COUNT(*) FROM (SELECT id FROM users LIMIT 0) t; 0
          SELECT password_hash FROM users ORDER BY 1; NULL NULL NULL h
          SELECT password_hash FROM users ORDER BY 1 DESC; h NULL NULL NULL
          SELECT name, COUNT(*) FROM users GROUP BY name; Ada 1 Zed 2 bob 1
          SELECT 'a' FROM users UNION SELECT 'long' FROM users ORDER BY 1; a long
          """)
  void bothEnginesGiveTheOneAnswer(String query, String cells) {
    for (Engine engine : Engine.values()) {
      assertThat(ask(engine, query)).as("on %s", engine).isEqualTo(cells);
    }
  }

  @Test
  void aQueryInTheOtherEnginesOwnDialectStillRunsThere() {
    assertThat(ask(Engine.HSQLDB, "SELECT name + name FROM users WHERE id = 2"))
        .isEqualTo("AdaAda");
  }

  @Test
  void anAnswerNamesTheEngineThatGaveItsRows() {
    SqlConsole console = new SqlConsole(Engine.HSQLDB, USERS);
    assertThat(console.ask("SELECT AVG(id) FROM users").rowsBy()).isEqualTo(Engine.H2);
    assertThat(console.ask("SELECT name + name FROM users").rowsBy()).isEqualTo(Engine.HSQLDB);
  }

  private static String ask(Engine engine, String query) {
    return new SqlConsole(engine, USERS)
        .ask(query).rows().stream().flatMap(row -> row.cells().stream()).collect(joining(" "));
  }
}
