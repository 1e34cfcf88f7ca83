package cachescope.diagram.drawing;

import cachescope.system.model.Named;

/** Dark on light, or light on dark. */
public enum Theme implements Named {
  LIGHT,
  DARK
}
