package cachescope.lesson.command;

import cachescope.Played;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StorageCommandsTest {
  @Test
  void aWideRowSortsByEachPartOfItsColumnKey() {
    Played.assertHolds(
        """
        wide insert chat 10,1 ten
        wide insert chat 9,20 late
        wide insert chat 9,3 early
        wide insert chat a!,1 bang
        wide insert chat a,2 plain
        wide insert other 9,1 elsewhere
        wide query chat
        expect reply early | late | ten | plain | bang
        wide query chat 9 9
        expect reply early | late
        wide query chat 9,4 a
        expect reply late | ten | plain
        wide insert chat 9,3 "O'Brien 张伟"
        wide query chat 9,3 9,3
        expect reply "O'Brien 张伟"
        wide query nobody
        expect reply none
        """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"one-row", "two-rows", "wide-column"})
  void friendsAndFeedsReadTheSameOnEveryStoreAndOnShards(String layout) {
    String story =
        "use friends "
            + layout
            + "\n"
            + """
            befriend 2 10
            befriend 2 1
            friends 2
            expect reply 1 10
            post 1 old
            wait 1h
            post 10 first
            post 2 second
            unfriend 1 2
            post 1 unseen
            feed 2
            expect reply second | first | old
            feed 2 30m
            expect reply second | first
            feed 3
            expect reply none
            """;
    Played.assertHolds(story);
    Played.assertHolds("use shards A B C\n" + story);
  }

  @Test
  void aProfileKeepsTheFieldThatIsNotSet() {
    Played.assertHolds(
        """
        profile 1
        expect reply none
        set-profile 1 avatar cat.png
        set-profile 1 push off
        sql SELECT * FROM profiles
        expect answer 1 cat.png off
        """);
  }

  @Test
  void theConsoleSeesTheRowsOfAllShardsOnce() {
    Played.assertHolds(
        """
        given users 20 following 2
        use shards A B C
        use copies 2
        sql select count(*) from follows;
        expect answer 40
        sql "SELECT name FROM users u JOIN follows f ON f.from_user_id = u.id WHERE to_user_id = 3 ORDER BY id"
        expect answer Ada Linus
        expect plan follows_by_to
        expect plan primary-key
        """);
  }
}
