/** Charts, for any view that has figures to plot. */
@NullMarked
package cachescope.diagram.chart;

import org.jspecify.annotations.NullMarked;
