package cachescope.system.store;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.system.model.Profile;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the services may assume of either engine. */
@ParameterizedClass
@EnumSource(Engine.class)
class StoreContractTest {
  private static final PairSql LINKS = new PairSql(SqlTable.FRIEND_LINKS);

  private final Engine engine;
  private final JdbcDatabase database;

  StoreContractTest(Engine engine) {
    this.engine = engine;
    this.database = JdbcDatabase.create(engine);
  }

  @AfterEach
  void close() {
    database.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "O'Brien <b>",
        "张伟",
        "👩‍💻",
        " padded ",
        "'); DROP TABLE users; --",
        "? %s \\ _",
        "NULL"
      })
  void textIsStoredAndFoundAsTyped(String text) {
    database.write(UserSql.register(text, "hash"));
    database.write(UserSql.update(new Profile(1, text, text)));

    assertThat(database.read(UserSql.profile(1))).containsExactly(Row.of(text, text));
    assertThat(database.read(UserSql.credentials(text))).containsExactly(Row.of("1", "hash"));
  }

  @Test
  void twoHundredEmojiFitInAName() {
    String name = "😀".repeat(200);
    database.write(UserSql.insert(1, name));

    assertThat(database.read(UserSql.profile(1))).containsExactly(Row.of(name, ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Ada", "ada ", "adá", "ad_", "' OR ''='"})
  void aUsernameMatchesOnlyItself(String other) {
    database.write(UserSql.register("ada", "first"));

    assertThat(database.read(UserSql.credentials(other))).isEmpty();
    assertThat(database.write(UserSql.register(other, "second"))).isTrue();
    assertThat(database.read(UserSql.credentials(other))).containsExactly(Row.of("2", "second"));
  }

  @Test
  void aDuplicateChangesNothingAndUsesNoId() {
    assertThat(database.write(UserSql.register("ada", "first"))).isTrue();
    assertThat(database.write(UserSql.register("ada", "second"))).isFalse();
    assertThat(database.write(UserSql.insert(1, "Grace"))).isFalse();
    database.write(UserSql.register("bob", "third"));

    assertThat(database.read(UserSql.credentials("ada"))).containsExactly(Row.of("1", "first"));
    assertThat(database.read(UserSql.credentials("bob"))).containsExactly(Row.of("2", "third"));
  }

  @Test
  void writingAMissingRowChangesNothing() {
    assertThat(database.write(UserSql.update(new Profile(1, "Ada", "")))).isFalse();
    assertThat(database.write(LINKS.delete(1, 2))).isFalse();
  }

  @Test
  void aReaderIsNotBlockedByAnOpenTransactionAndSeesItOnlyAfterTheCommit() {
    database.write(UserSql.insert(1, "Ada"));
    try (JdbcDatabase writer = database.connect()) {
      writer.begin();
      writer.write(UserSql.update(new Profile(1, "Grace", "")));

      assertThat(writer.read(UserSql.profile(1))).containsExactly(Row.of("Grace", ""));
      assertThat(database.read(UserSql.profile(1))).containsExactly(Row.of("Ada", ""));
      writer.commit();
      assertThat(database.read(UserSql.profile(1))).containsExactly(Row.of("Grace", ""));
    }
  }

  @Test
  void closingAConnectionRollsItsTransactionBack() {
    try (JdbcDatabase writer = database.connect()) {
      writer.begin();
      assertThat(writer.write(LINKS.insert(1, 2))).isTrue();
    }

    assertThat(database.read(LINKS.rightOf(1))).isEmpty();
  }

  @Test
  void aDuplicateDoesNotAbortTheRestOfItsTransaction() {
    database.write(LINKS.insert(1, 2));

    assertThat(
            database.transaction(
                List.of(LINKS.insert(1, 3), LINKS.insert(1, 2), LINKS.insert(1, 4))))
        .isTrue();
    assertThat(database.read(LINKS.rightOf(1)))
        .containsExactlyInAnyOrder(Row.of("2"), Row.of("3"), Row.of("4"));
  }

  @Test
  void twoDatabasesShareNothing() {
    database.write(UserSql.insert(1, "Ada"));

    try (JdbcDatabase other = JdbcDatabase.create(engine)) {
      assertThat(other.read(UserSql.profile(1))).isEmpty();
    }
  }

  /** 02:30 on that day does not exist in New York, and Turkish has another capital for i. */
  @ParameterizedTest
  @CsvSource({
    "America/New_York, tr-TR",
    "Asia/Kathmandu, th-TH-u-ca-buddhist-nu-thai",
    "Pacific/Kiritimati, ar-EG"
  })
  void rowsDoNotDependOnTheMachinesTimeZoneOrLocale(String zone, String language) {
    TimeZone ownZone = TimeZone.getDefault();
    Locale ownLocale = Locale.getDefault();
    TimeZone.setDefault(TimeZone.getTimeZone(zone));
    Locale.setDefault(Locale.forLanguageTag(language));
    try (JdbcDatabase abroad = JdbcDatabase.create(engine)) {
      abroad.write(UserSql.register("Iris", "hash"));
      abroad.write(SessionSql.insert("key", 1, Instant.parse("2025-03-09T02:30:00.125Z")));
      abroad.write(LINKS.insert(1, 1234567));

      assertThat(abroad.read(SessionSql.owner("key")))
          .containsExactly(Row.of("Iris", "2025-03-09 02:30:00.125"));
      assertThat(abroad.read(LINKS.rightOf(1))).containsExactly(Row.of("1234567"));
    } finally {
      TimeZone.setDefault(ownZone);
      Locale.setDefault(ownLocale);
    }
  }
}
