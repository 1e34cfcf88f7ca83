package cachescope.ui.races;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.sim.search.Criterion;
import cachescope.sim.search.Faults;
import cachescope.sim.search.Move;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import cachescope.ui.control.Controls;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;

/**
 * The three boxes in which a check's question is chosen: what is bad, and how many of which faults.
 */
final class QuestionChoice {
  private static final Set<Move.Kind> USUAL = Faults.NONE.kinds();

  private final ComboBox<Criterion> criterion;
  private final ComboBox<Integer> most;
  private final ComboBox<Set<Move.Kind>> kinds;

  QuestionChoice(
      ComboBox<Criterion> criterion,
      ComboBox<Integer> most,
      ComboBox<Set<Move.Kind>> kinds,
      Runnable changed) {
    this.criterion = criterion;
    this.most = most;
    this.kinds = kinds;
    Controls.offer(
        criterion,
        List.of(Property.values()),
        it -> it.match(Property::title, rule -> tr("Breaks {0}", rule.word())),
        chosen -> changed.run());
    Controls.offer(
        most,
        IntStream.rangeClosed(0, Faults.LIMIT).boxed().toList(),
        count -> count == 0 ? tr("No faults") : trn(count, "≤ {0} fault", "≤ {0} faults"),
        chosen -> {
          Controls.present(kinds, chosen > 0);
          changed.run();
        });
    Controls.offer(kinds, List.of(USUAL), QuestionChoice::title, chosen -> changed.run());
    select(Question.ENDS_STALE);
  }

  /** A check with no faults asks for no machine to have one on. */
  Question question() {
    return new Question(
        criterion.getValue(),
        most.getValue() == 0 ? Faults.NONE : new Faults(most.getValue(), kinds.getValue()));
  }

  /** What has been chosen stays so, if it can still be asked. A rule is known by its call. */
  void offer(List<Criterion> criteria, Topology machines) {
    String chosen = criterion.getValue().word();
    Controls.select(
        criterion,
        criteria,
        criteria.stream()
            .filter(it -> it.word().equals(chosen))
            .findFirst()
            .orElse(criteria.get(0)));
    List<Set<Move.Kind>> possible = new ArrayList<>(List.of(USUAL));
    Move.Kind.FAULTS.forEach(kind -> possible.add(EnumSet.of(kind)));
    if (!machines.equals(Topology.SINGLE)) {
      possible.add(EnumSet.of(Move.Kind.KILL));
      possible.add(EnumSet.of(Move.Kind.KILL, Move.Kind.REVIVE));
    }
    if (!machines.all(Machine.Role.REPLICA).isEmpty()) {
      possible.add(EnumSet.of(Move.Kind.KILL, Move.Kind.FAILOVER));
      possible.add(EnumSet.of(Move.Kind.KILL, Move.Kind.REVIVE, Move.Kind.FAILOVER));
    }
    Set<Move.Kind> kept =
        possible.stream().flatMap(Set::stream).toList().containsAll(kinds.getValue())
            ? kinds.getValue()
            : USUAL;
    Controls.select(kinds, including(possible, kept), kept);
  }

  void select(Question question) {
    Criterion asked =
        criterion.getItems().stream()
            .filter(it -> it.word().equals(question.criterion().word()))
            .findFirst()
            .orElse(question.criterion());
    Controls.select(criterion, including(criterion.getItems(), asked), asked);
    Controls.select(most, most.getItems(), question.faults().most());
    Controls.select(
        kinds, including(kinds.getItems(), question.faults().kinds()), question.faults().kinds());
    Controls.present(kinds, question.faults().most() > 0);
  }

  private static <T> List<T> including(List<T> choices, T choice) {
    return Stream.concat(choices.stream(), Stream.of(choice)).distinct().toList();
  }

  private static String title(Set<Move.Kind> kinds) {
    return kinds.equals(USUAL)
        ? tr("Of a request or an entry")
        : kinds.stream().map(Move.Kind::title).collect(joining(tr(", ")));
  }
}
