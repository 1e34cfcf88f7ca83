package cachescope.system.service;

import static cachescope.Played.assertHolds;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FriendshipServiceTest {
  @Test
  void followingGoesOneWayAndListsAreInNumericOrder() {
    assertHolds(
        """
        follow 10 2
        follow 9 2
        follow 9 2
        followers 2
        expect reply 9 10
        following 2
        expect reply none
        following 9
        expect reply 2
        unfollow 2 9
        unfollow 10 2
        followers 2
        expect reply 9
        """);
  }

  @ParameterizedTest
  @CsvSource({"follow, follows", "befriend, friend_pairs"})
  void nobodyCanPairWithThemselves(String verb, String table) {
    assertHolds(verb + " 1 1\nexpect reply denied\nexpect rows " + table + " 0");
  }

  @ParameterizedTest
  @CsvSource({
    "one-row, on, friend_pairs 2, 2",
    "two-rows, on, friend_links 4, 1",
    "two-rows, steps, friend_links 4, 1",
    "two-rows, off, friend_links 4, 1"
  })
  void theLayoutsAgreeOnFriendsAndDifferInRowsAndLookUps(
      String layout, String transactions, String rows, int lookUps) {
    assertHolds(
        """
        use friends %s
        use transactions %s
        befriend 9 10
        befriend 9 1
        befriend 1 9
        expect rows %s
        friends 9
        expect reply 1 10
        expect db-reads %s
        unfriend 10 9
        friends 9
        expect reply 1
        friends 10
        expect reply none
        """
            .formatted(layout, transactions, rows, lookUps));
  }

  @ParameterizedTest
  @CsvSource({
    "off, fail, 1",
    "off, crash, 1",
    "off, timeout, 2",
    "steps, fail, 0",
    "steps, crash, 0",
    "steps, timeout, 0"
  })
  void onlyATransactionUndoesTheFirstRowAfterAFault(String transactions, String fault, int rows) {
    assertHolds(
        """
        use friends two-rows
        use transactions %s
        start F: befriend 1 2
        run F until db.write
        step F
        %s F
        expect reply error
        expect rows friend_links %s
        """
            .formatted(transactions, fault, rows));
  }

  @Test
  void oppositeOrdersDeadlockUntilOneIsAborted() {
    assertHolds(
        """
        use friends two-rows
        use transactions steps
        start A: befriend 1 2
        start B: befriend 2 1
        step *
        step *
        step *
        expect blocked A
        expect blocked B
        finish *
        expect broken deadlock
        expect reply ok
        expect rows friend_links 2
        """);
  }
}
