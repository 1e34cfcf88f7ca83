/** Shapes with stable ids, their colours and their text. It knows neither JavaFX nor Java2D. */
@NullMarked
package cachescope.diagram.drawing;

import org.jspecify.annotations.NullMarked;
