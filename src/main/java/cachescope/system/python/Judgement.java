package cachescope.system.python;

import java.util.List;

/** What a rule said, the line at which it returned, and the values that decided it. */
public record Judgement(boolean kept, Site site, List<Observation> observations) {
  public Judgement {
    observations = List.copyOf(observations);
  }
}
