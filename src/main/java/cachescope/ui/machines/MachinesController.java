package cachescope.ui.machines;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static cachescope.ui.control.Forms.typed;

import cachescope.diagram.narration.RingWords;
import cachescope.lesson.command.Words;
import cachescope.sim.cluster.ClusterState;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.system.cluster.Scheme;
import cachescope.system.model.Table;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.control.Forms;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Buttons for the commands on machines. Each is offered only where it can do something. */
public final class MachinesController {
  private final Workbench workbench;
  private final Desk desk;
  private Topology topology = Topology.SINGLE;

  @FXML private ComboBox<String> machine;
  @FXML private ComboBox<Integer> copies;
  @FXML private ComboBox<String> scheme;
  @FXML private ComboBox<Table> table;
  @FXML private CheckBox spread;
  @FXML private Button power;
  @FXML private Button addReplica;
  @FXML private Button failOver;
  @FXML private Button move;
  @FXML private Button moveAll;
  @FXML private Button deliver;
  @FXML private Button deliverAll;
  @FXML private TextField user;
  @FXML private TextField name;

  public MachinesController(Desk desk) {
    this.desk = desk;
    workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
    Controls.offer(machine, List.of(), this::describe, chosen -> offer());
    Controls.offer(
        copies,
        List.of(),
        count -> trn(count, "{0} copy", "{0} copies"),
        count -> use("copies", count.toString()));
    Controls.offer(
        scheme,
        List.of(),
        word -> RingWords.name(Scheme.named(word, 1)),
        word -> use("scheme", word));
    Controls.offer(table, List.of(Table.values()), Table::sqlName, chosen -> {});
    table.setValue(Table.SESSIONS);
    workbench.watch(this::show);
  }

  /** Each such button holds its whole command as its user data. */
  @FXML
  private void send(ActionEvent event) {
    workbench.run(Forms.data(event));
  }

  @FXML
  private void addShard() {
    run(
        "add",
        "shard",
        unused(index -> index < 26 ? String.valueOf((char) ('A' + index)) : "S" + index));
  }

  @FXML
  private void addCache() {
    run("add", "cache", unused(index -> "c" + (index + 1)));
  }

  @FXML
  private void addReplica() {
    String shard = chosen().shard();
    String stem =
        shard.substring(
            0, shard.offsetByCodePoints(0, Math.min(16, shard.codePointCount(0, shard.length()))));
    run("add", "replica", unused(index -> stem + (index + 2)), "of", shard);
  }

  @FXML
  private void power() {
    run(chosen().up() ? "kill" : "revive", chosen().name());
  }

  @FXML
  private void failOver() {
    run("failover", chosen().shard());
  }

  @FXML
  private void remove() {
    Machine doomed = chosen();
    switch (doomed.role()) {
      case CACHE -> run("remove", "cache", doomed.name());
      case PRIMARY -> run("remove", "shard", doomed.shard());
      case REPLICA -> run("remove", "replica", doomed.name());
    }
  }

  @FXML
  private void split() {
    String word = table.getValue().sqlName();
    run(
        "split",
        word,
        unused(
            index ->
                word.substring(0, 1).toUpperCase(Locale.ROOT) + (index == 0 ? "" : index + 1)));
  }

  @FXML
  private void spread() {
    use("reads", spread.isSelected() ? "replicas" : "primary");
  }

  @FXML
  private void read() {
    run("get-user", typed(user));
  }

  @FXML
  private void rename() {
    run("set-user", typed(user), "name", name.getText());
  }

  private void run(String... words) {
    workbench.run(Words.line(words));
  }

  private void use(String setting, String value) {
    Forms.change(desk, Words.line("use", setting, value), () -> {}, this::show);
  }

  private void show(Showing now) {
    Optional<Directory> directory = now.place().state().cluster().map(ClusterState::directory);
    topology = directory.map(Directory::topology).orElse(Topology.SINGLE);
    List<String> names = topology.machines().stream().map(Machine::name).toList();
    String kept =
        Optional.ofNullable(machine.getValue())
            .filter(names::contains)
            .orElse(topology.all(Machine.Role.PRIMARY).get(0).name());
    Controls.select(machine, names, kept);
    Controls.select(
        copies,
        IntStream.rangeClosed(1, Math.max(3, topology.copies())).boxed().toList(),
        topology.copies());
    Controls.select(scheme, Scheme.WORDS, topology.shards().placement().scheme().word());
    spread.setSelected(topology.reads() == Topology.Reads.REPLICAS);
    boolean moving = directory.filter(it -> it.misplaced().findAny().isPresent()).isPresent();
    boolean behind =
        directory
            .filter(
                it ->
                    topology.all(Machine.Role.REPLICA).stream()
                        .anyMatch(replica -> !it.log(replica.name()).isEmpty()))
            .isPresent();
    Stream.of(move, moveAll).forEach(button -> button.setDisable(!moving));
    Stream.of(deliver, deliverAll).forEach(button -> button.setDisable(!behind));
    offer();
  }

  private void offer() {
    Machine chosen = chosen();
    boolean database = chosen.role() != Machine.Role.CACHE;
    power.setText(chosen.up() ? tr("Kill") : tr("Revive"));
    addReplica.setDisable(!database);
    failOver.setDisable(
        !database
            || topology.primary(chosen.shard()).up()
            || topology.replicas(chosen.shard()).isEmpty());
  }

  private Machine chosen() {
    return topology.machine(machine.getValue());
  }

  private String describe(String machineName) {
    return topology.caches().nodes().contains(machineName)
        ? tr("{0} (cache node)", machineName)
        : machineName;
  }

  private String unused(IntFunction<String> names) {
    return IntStream.iterate(0, index -> index + 1)
        .mapToObj(names)
        .filter(
            free ->
                topology.machines().stream()
                    .noneMatch(
                        it ->
                            it.name().equalsIgnoreCase(free) || it.shard().equalsIgnoreCase(free)))
        .findFirst()
        .orElseThrow();
  }
}
