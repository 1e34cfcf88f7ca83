package cachescope.system.python;

import java.util.List;

/** What a rule said, and the values that decided it. */
public record Judgement(boolean kept, List<Observation> observations) {
  public Judgement {
    observations = List.copyOf(observations);
  }
}
