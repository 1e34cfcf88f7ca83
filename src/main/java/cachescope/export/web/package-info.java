/**
 * Writes lessons as web pages that need no server. The engine plays and draws everything here, and
 * the player in {@code resources/web} only moves between those drawings. Internal: this package is
 * not part of the released API.
 */
@NullMarked
package cachescope.export.web;

import org.jspecify.annotations.NullMarked;
