package cachescope.lesson;

import java.util.List;

/**
 * What one statement came to.
 *
 * @param position where the trace was before it
 * @param lines commands that repeat its effect without a search; none if it only looked
 */
public record Passage(int position, List<String> lines) {}
