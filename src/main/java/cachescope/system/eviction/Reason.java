package cachescope.system.eviction;

/** Why a policy chose its victim. */
public interface Reason {
  /** A clause that follows the victim's name, as in "a came in first". */
  String clause();
}
