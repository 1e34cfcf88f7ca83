package cachescope.ui;

import cachescope.system.model.Messages;
import java.util.Collections;
import java.util.Enumeration;
import java.util.ResourceBundle;

/** Lets FXML mark its English for translation, as {@code text="%Next"}. */
final class Translations extends ResourceBundle {
  @Override
  public boolean containsKey(String key) {
    return true;
  }

  @Override
  public Enumeration<String> getKeys() {
    return Collections.emptyEnumeration();
  }

  @Override
  protected Object handleGetObject(String key) {
    return Messages.tr(key);
  }
}
