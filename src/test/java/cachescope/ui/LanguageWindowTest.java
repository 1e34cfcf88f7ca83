package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.system.model.Lang;
import cachescope.ui.model.Preferences;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LanguageWindowTest extends WindowTest {
  private void choose(String language) {
    click("#settings");
    click(language);
  }

  @Test
  void theMenuSwitchesEverythingAndLosesNeitherThePlaceNorTheSandbox() {
    click("#sandbox");
    enter("set-user 1 name Grace");
    open("02");
    key(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.RIGHT);
    String counter = text("#counter");
    String english = caption();

    choose("简体中文");
    assertThat(text("#counter")).isEqualTo(counter);
    assertThat(List.of(text("#next"), text("#title"), caption()))
        .allMatch(text -> text.codePoints().anyMatch(Character::isIdeographic));
    assertThat(Preferences.read(dataFolder).lang()).contains(Lang.ZH);

    assertThat(sees("#offers") || sees(".warning")).isFalse();

    choose("English");
    assertThat(caption()).isEqualTo(english);
    click("#sandbox");
    assertThat(drawn()).contains("Grace");
    click("#undo");
    assertThat(drawn()).doesNotContain("Grace");
  }

  @Test
  void aWhatIfTakesItsChallengeAndItsCheckIntoTheOtherLanguage() {
    open("14");
    toEnd();
    enter("step R");
    click("#check");
    List<String> english = List.of(text("#goal"), text("#standing"), text("#summary"));
    assertThat(english.get(0)).isEqualTo("Defeat the lease with one crash.");

    choose("简体中文");
    settle();
    assertThat(text("#goal")).isEqualTo("只用一次崩溃，让租约失去作用。");
    assertThat(sees("#summary")).isTrue();
    assertThat(List.of(text("#standing"), text("#summary"), ask(window::getTitle)))
        .allMatch(LanguageWindowTest::isChinese)
        .noneMatch(text -> text.contains("what if"));

    choose("English");
    settle();
    assertThat(List.of(text("#goal"), text("#standing"), text("#summary"))).isEqualTo(english);
    interact(() -> lookup("#console").query().requestFocus());
    key(KeyCode.UP);
    assertThat(ask(desk.consoleText()::get)).isEqualTo("step R");
  }

  @Test
  void soDoesAWhatIfThatWaitsBehindItsLesson() {
    open("14");
    toEnd();
    enter("step R");
    click("#giveBack");
    choose("简体中文");
    click("#resume");
    assertThat(List.of(text("#title"), text("#goal"), text("#standing")))
        .allMatch(LanguageWindowTest::isChinese);
  }

  @Test
  void theWindowOfTheOtherLanguageIsLetGo() {
    WeakReference<Desk> english = new WeakReference<>(desk);

    // Not by the menu, which the robot would go on holding.
    interact(() -> desk.options().lang().set(Optional.of(Lang.ZH)));
    await(() -> !window.getUserData().equals(desk));
    settle();

    await(
        () -> {
          System.gc();
          return english.get() == null;
        });
    assertThat(text("#shelfTitle")).matches(LanguageWindowTest::isChinese);
  }

  private static boolean isChinese(String text) {
    return text.codePoints().anyMatch(Character::isIdeographic);
  }
}
