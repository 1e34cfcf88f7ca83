package cachescope.system.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Write;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@EnumSource(Engine.class)
class SqlConsoleTest {
  private final Engine engine;
  private final SqlConsole console;

  SqlConsoleTest(Engine engine) {
    this.engine = engine;
    List<Write> rows = new ArrayList<>(List.of(UserSql.insert(1, "O'Brien; --")));
    LongStream.range(0, 300)
        .forEach(id -> rows.add(new PairSql(SqlTable.FOLLOWS).insert(id, id % 100)));
    console = new SqlConsole(engine, rows);
  }

  @Test
  void anIndexIsSearchedAndWithoutItTheTableIsScanned() {
    SqlConsole.Answer answer =
        console.ask("SELECT from_user_id FROM follows WHERE to_user_id = 7 ORDER BY 1");

    assertThat(answer.rows()).containsExactly(Row.of("7"), Row.of("107"), Row.of("207"));
    assertThat(answer.plan().accesses())
        .containsExactly(new QueryPlan.Access("follows", Optional.of("follows_by_to")));
    assertThat(answer.bare().accesses())
        .containsExactly(new QueryPlan.Access("follows", Optional.empty()));
    if (engine == Engine.H2) {
      assertThat(answer.plan().scanned()).hasValue(4);
      assertThat(answer.bare().scanned()).hasValue(301);
    }
  }

  @Test
  void textInQuotesIsOnlyText() {
    assertThat(
            console
                .ask(
                    "select id, username from users where name = 'O''Brien; --' and name like"
                        + " 'O%';")
                .rows())
        .containsExactly(Row.of("1", "NULL"));
  }

  @Test
  void aLongAnswerIsCutShort() {
    SqlConsole.Answer answer = console.ask("SELECT * FROM follows");

    assertThat(answer.rows()).hasSize(SqlConsole.MOST_ROWS);
    assertThat(answer.more()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DELETE FROM users",
        "SELECT 1 FROM users; DROP TABLE users",
        "SELECT * INTO copy FROM users",
        "SELECT * FROM users FOR UPDATE",
        "SELECT * FROM OLD TABLE (DELETE FROM users)",
        "CREATE ALIAS root FOR 'java.lang.Math.sqrt'",
        "SELECT \"java.lang.Math.sqrt\"(4) FROM users",
        "SELECT REPEAT('x', 2000000000) FROM users",
        "SELECT REPEAT/**/('x', 2) FROM users",
        "SELECT $$'$$ FROM users",
        "SELECT 1e999999999 FROM users",
        "SELECT ((((((id)))))) FROM users",
        "SELECT * FROM users WHERE name LIKE '%a%a%a%a%b'",
        "SELECT * FROM users WHERE name LIKE name",
        "SELECT * FROM INFORMATION_SCHEMA.SETTINGS",
        "SELECT CURRENT_TIMESTAMP FROM users"
      })
  void anythingButAPlainSelectNeverReachesTheEngine(String query) {
    assertThatThrownBy(() -> console.ask(query))
        .isInstanceOf(InputException.class)
        .hasMessageNotContaining("refuses the query");
  }

  @Test
  void noFileIsReadOrWritten(@TempDir Path folder) throws IOException {
    Path kept = Files.writeString(folder.resolve("kept.csv"), "a\n1\n");
    Path made = folder.resolve("made.csv");
    for (String query :
        List.of(
            "SELECT FILE_READ('" + kept + "')",
            "SELECT * FROM CSVREAD('" + kept + "')",
            "SELECT LOAD_FILE('" + kept + "') FROM users",
            "SELECT CSVWRITE('" + made + "', 'SELECT 1')",
            "SCRIPT TO '" + made + "'")) {
      assertThatThrownBy(() -> console.ask(query)).isInstanceOf(InputException.class);
    }
    assertThat(made).doesNotExist();
  }

  @Test
  void anEndlessQueryIsStopped() {
    assertThatThrownBy(
            () ->
                console.ask(
                    "SELECT COUNT(*) FROM follows a, follows b, follows c, follows d, follows e"
                        + " WHERE a.to_user_id + b.to_user_id + c.to_user_id + d.to_user_id +"
                        + " e.to_user_id < 0"))
        .hasMessageContaining("stopped after 2 seconds");
  }

  @Test
  void aSlipIsExplainedInOneLine() {
    assertThatThrownBy(() -> console.ask("SELECT * FROM folows"))
        .hasMessageContainingAll("FOLOWS", "The tables are users, sessions")
        .hasMessageNotContaining("\n");
  }
}
