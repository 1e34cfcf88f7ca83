package cachescope.system.service;

import static cachescope.Played.assertHolds;
import static org.assertj.core.api.Assertions.assertThat;

import at.favre.lib.crypto.bcrypt.BCrypt;
import cachescope.Played;
import cachescope.lesson.Sandbox;
import cachescope.sim.request.AuthRequests;
import cachescope.sim.trace.State;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Secrets;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuthServiceTest {
  private static final String LOGIN = "register ada s3cret\nlogin ada s3cret\n";

  @Test
  void theCardOfWhoAmIReadsTheSessionByItsKey() {
    assertThat(new AuthRequests.WhoAmI("ada", Optional.empty()).code(Settings.DEFAULT))
        .anyMatch(line -> line.text().endsWith("row = db.read(key)"))
        .noneMatch(line -> line.text().contains("(id)"));
  }

  /** The hash is from the C library's crypt(3). */
  @Test
  void aHashFromAnotherBcryptIsUnderstood() {
    String hash = "$2a$05$CCCCCCCCCCCCCCCCCCCCC.E5YPO9kmyuRGyh0XouQYb4YMJKvyOeW";
    Secrets secrets = new BcryptSecrets(4, () -> new byte[BcryptSecrets.RANDOM_BYTES]);

    assertThat(secrets.matches("U*U", hash)).isTrue();
    assertThat(secrets.matches("U*U*", hash)).isFalse();
  }

  @Test
  void equalPasswordsAreStoredAsDifferentBcryptHashes() {
    int column = SqlTable.USERS.columns().indexOf("password_hash");

    assertThat(Played.end("register ada s3cret\nregister bob s3cret").rows(SqlTable.USERS).values())
        .extracting(row -> row.cell(column))
        .hasSize(2)
        .doesNotHaveDuplicates()
        .allMatch(hash -> BCrypt.verifyer().verify("s3cret".toCharArray(), hash).verified);
  }

  @Test
  void aTakenUsernameKeepsItsFirstPassword() {
    assertHolds(
        """
        register ada s3cret
        expect reply ok
        register ada other
        expect reply denied
        login ada other
        expect reply denied
        login ada S3CRET
        expect reply denied
        login bob s3cret
        expect reply denied
        expect rows sessions 0
        login ada s3cret
        expect reply ok
        """);
  }

  @Test
  void theLastByteOfTheLongestPasswordCounts() {
    assertHolds(
        """
        register ada %1$sa
        login ada %1$sb
        expect reply denied
        login ada %1$sa
        expect reply ok
        """
            .formatted("x".repeat(70)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"database", "cache", "both"})
  void aSessionEndsAtExactlyThirtyMinutes(String home) {
    assertHolds(
        "use sessions "
            + home
            + "\nwait 1ms\n"
            + LOGIN
            + """
            wait 1799999ms
            whoami ada
            expect reply ada
            wait 1ms
            whoami ada
            expect reply denied
            """);
  }

  @Test
  void refillingTheCacheDoesNotProlongASession() {
    assertHolds(
        LOGIN
            + """
            wait 29m
            restart cache
            whoami ada
            expect keys session:@ada
            wait 1m
            expect keys none
            """);
  }

  @ParameterizedTest
  @CsvSource({
    "database, 1, none, ada",
    "cache, 0, session:@ada, denied",
    "both, 1, session:@ada, ada"
  })
  void onlyASessionWithARowSurvivesARestart(String home, int rows, String keys, String reply) {
    assertHolds(
        "use sessions "
            + home
            + "\n"
            + LOGIN
            + """
            expect rows sessions %s
            expect keys %s
            restart cache
            whoami ada
            expect reply %s
            """
                .formatted(rows, keys, reply));
  }

  static Stream<String> setups() {
    return Stream.concat(
        Stream.of("use sessions database", "use sessions cache"),
        Strategies.BUILT_IN.stream().map(strategy -> "use strategy " + strategy.name()));
  }

  @ParameterizedTest
  @MethodSource("setups")
  void loggingOutEndsEveryCopyOfTheCookie(String setup) {
    assertHolds(
        setup
            + "\n"
            + LOGIN
            + """
            cookie copy ada eve
            whoami eve
            expect reply ada
            logout ada
            expect reply ok
            whoami eve
            expect reply denied
            wait 5s
            expect rows sessions 0
            """);
  }

  @Test
  void aMissingOrMadeUpCookieIsDenied() {
    assertHolds(
        LOGIN
            + """
            whoami eve
            expect reply denied
            logout eve
            expect reply denied
            cookie set eve "' OR ''='"
            whoami eve
            expect reply denied
            logout eve
            expect reply denied
            expect rows sessions 1
            """);
  }

  @Test
  void aLessonRepeatsItsKeysButNeverGivesOneTwice() {
    assertThat(cookie(Played.end(LOGIN)))
        .matches("[0-9a-f]{32}")
        .isEqualTo(cookie(Played.end(LOGIN)))
        .isNotEqualTo(cookie(Played.end(LOGIN + "login ada s3cret")));
  }

  @Test
  void eachSandboxDrawsKeysOfItsOwn() {
    assertThat(List.of(sandboxCookie(), sandboxCookie(), cookie(Played.end(LOGIN))))
        .doesNotHaveDuplicates();
  }

  private static String sandboxCookie() {
    try (Sandbox sandbox = new Sandbox("Keys", List.of(), Engine.H2)) {
      sandbox.run(LOGIN);
      return cookie(Played.end(sandbox.playback()));
    }
  }

  private static String cookie(State state) {
    return state.cookies().get("ada").orElseThrow();
  }
}
