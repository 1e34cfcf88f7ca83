/** All JavaFX: thin FXML controllers over the view models in {@code ui.model}. */
@NullMarked
package cachescope.ui;

import org.jspecify.annotations.NullMarked;
