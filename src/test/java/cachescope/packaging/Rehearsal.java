package cachescope.packaging;

import java.util.List;

/** Starts the app as a user does and steps through each view, to find the classes that it loads. */
public final class Rehearsal {
  private static final List<String> LESSONS =
      List.of("01", "04", "07", "08", "10", "19", "26", "27", "30");

  private Rehearsal() {}

  public static void main(String[] args) throws InterruptedException {
    Remote remote = Remote.start(args);
    remote.act(desk -> desk.options().reducedMotion().set(true));
    for (String lesson : LESSONS) {
      remote.walk(lesson, 2);
    }
    remote.act(desk -> desk.workbench().openSandbox());
    remote.close();
  }
}
