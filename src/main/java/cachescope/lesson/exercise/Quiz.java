package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Finding;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Stop;
import cachescope.lesson.command.Asking;
import cachescope.lesson.command.Check;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.Words;
import cachescope.lesson.command.WorkLine;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A lesson's questions, answered by reading its run. Questions with no other command between them
 * are asked together, and share a {@code reveal}.
 */
public final class Quiz {
  private static final int MOST_QUESTIONS = 500;

  private final Playback playback;
  private final List<Prediction> predictions = new ArrayList<>();
  private final List<Finding> faults = new ArrayList<>();
  private final List<Draft> open = new ArrayList<>();
  private final Map<Draft, String> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final List<List<Finding>> findings;

  /** It only reads the playback, so it is quick. */
  public Quiz(Playback playback) {
    this.playback = playback;
    IdentityHashMap<Statement, List<Finding>> byStatement = new IdentityHashMap<>();
    playback
        .findings()
        .forEach(
            it -> byStatement.computeIfAbsent(it.statement(), key -> new ArrayList<>()).add(it));
    findings =
        playback.statements().stream().map(it -> byStatement.getOrDefault(it, List.of())).toList();
    boolean adjoining = false;
    for (int index = 0; index < findings.size(); index++) {
      List<Finding> own = findings.get(index);
      Optional<Asking> asking = asking(index);
      if (asking.filter(Asking.Name.class::isInstance).isPresent()) {
        if (asking(index + 1).filter(Asking.Asked.class::isInstance).isEmpty()) {
          fault(own.get(0), tr("the next line is not a \"predict\" line"));
        }
      } else if (asking.isPresent()) {
        Asking line = asking.get();
        read(line, own.get(0), index, adjoining);
        adjoining = !open.isEmpty();
      } else if (!(playback.statements().get(index).command() instanceof WorkLine.Weight)) {
        adjoining = false;
      }
    }
    settle(findings.size(), false);
  }

  /** The {@link Prediction#key} of each of a lesson's questions, without running it. */
  public static List<String> keys(Lesson lesson) {
    List<String> keys = new ArrayList<>();
    int unnamed = 0;
    Optional<String> name = Optional.empty();
    for (Lesson.Page page : lesson.pages()) {
      for (Statement statement : page.statements()) {
        String command = statement.spec().words().stream().findFirst().orElse("");
        if (command.equals("predict")) {
          keys.add(name.isPresent() ? name.get() : String.valueOf(++unnamed));
        }
        name =
            command.equals("question")
                ? Optional.of(new Asking.Name(Words.split(statement.text()).get(1)).word())
                : Optional.empty();
      }
    }
    return keys;
  }

  public Playback playback() {
    return playback;
  }

  /** In the order in which they are asked. */
  public List<Prediction> predictions() {
    return Collections.unmodifiableList(predictions);
  }

  /** The lines that make no sense, each as a failed check. Their questions are not asked. */
  public List<Finding> faults() {
    return Collections.unmodifiableList(faults);
  }

  /** Those asked on a page, which counts from 0. */
  public List<Prediction> onPage(int page) {
    return predictions.stream().filter(it -> pageOf(it.asked()) == page).toList();
  }

  /** Those that are open at a stop; and those answered on its page, until another is asked. */
  public List<Prediction> at(Stop stop) {
    List<Prediction> asked =
        predictions.stream().filter(it -> it.asked() <= stop.ordinal()).toList();
    return asked.stream()
        .filter(
            it ->
                stop.ordinal() <= it.revealed()
                    || (pageOf(it.revealed()) == stop.page()
                        && it.asked() == asked.get(asked.size() - 1).asked()))
        .toList();
  }

  private int pageOf(int ordinal) {
    return playback.stops().get(ordinal).page();
  }

  private Optional<Asking> asking(int index) {
    return index >= 0
            && index < findings.size()
            && !findings.get(index).isEmpty()
            && findings.get(index).get(0).note() instanceof Asking line
        ? Optional.of(line)
        : Optional.empty();
  }

  private void read(Asking line, Finding finding, int index, boolean adjoining) {
    if (line instanceof Asking.Asked asked) {
      if (!adjoining) {
        settle(index, false);
      }
      Draft draft = new Draft(playback, finding, asked, index);
      open.add(draft);
      if (asking(index - 1).orElse(asked) instanceof Asking.Name name) {
        names.put(draft, name.word());
      }
    } else if (open.isEmpty() || !(adjoining || line instanceof Asking.Reveal)) {
      fault(finding, tr("it does not follow a \"predict\" line"));
    } else if (line instanceof Asking.Option option) {
      open.get(open.size() - 1).offer(option);
    } else if (line instanceof Asking.Because because) {
      open.get(open.size() - 1).explain(because.text());
    } else {
      settle(index, true);
    }
  }

  private void settle(int limit, boolean revealed) {
    for (Draft draft : open) {
      try {
        if (predictions.size() + faults.size() >= MOST_QUESTIONS) {
          throw new InputException(tr("a lesson can ask at most {0} questions", MOST_QUESTIONS));
        }
        Prediction settled = draft.settle(predictions.size() + 1, limit, revealed, findings);
        String name = names.get(draft);
        if (name != null && !taken.add(name)) {
          throw new InputException(tr("another question is named {0} too", Choices.quote(name)));
        }
        predictions.add(
            settled.keptUnder(
                name != null ? name : String.valueOf(settled.number() - taken.size())));
      } catch (InputException e) {
        fault(draft.finding(), e.getMessage());
      }
    }
    open.clear();
  }

  private void fault(Finding finding, String clause) {
    String why = clause.replaceFirst("[.。]$", "");
    faults.add(new Finding(finding.statement(), finding.stop(), new Check(Optional.of(why))));
  }
}
