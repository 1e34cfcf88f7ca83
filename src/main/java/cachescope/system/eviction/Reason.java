package cachescope.system.eviction;

/** Why a policy chose its victim. */
public interface Reason {
  /** A clause that follows the victim's name, as in "a came in first". */
  String clause();

  /** Whether the rule rated several keys alike, so that the least recently used of them went. */
  default boolean tied() {
    return false;
  }
}
