package cachescope.ui.machines;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static cachescope.ui.control.Forms.typed;

import cachescope.diagram.machines.NextMove;
import cachescope.diagram.narration.RingWords;
import cachescope.lesson.command.Words;
import cachescope.sim.cluster.ClusterState;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.State;
import cachescope.system.cluster.Scheme;
import cachescope.system.model.SqlTable;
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
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Buttons for the commands on machines. Each is offered only where it can do something. */
public final class MachinesController {
  private static final int MOST_NEXT = 9;

  private final Workbench workbench;
  private final Desk desk;
  private Topology topology = Topology.SINGLE;

  @FXML private ComboBox<String> machine;
  @FXML private ComboBox<Integer> copies;
  @FXML private ComboBox<String> scheme;
  @FXML private ComboBox<SqlTable> table;
  @FXML private CheckBox spread;
  @FXML private Button power;
  @FXML private Button addReplica;
  @FXML private Button failOver;
  @FXML private Button move;
  @FXML private Button moveAll;
  @FXML private Button deliver;
  @FXML private Button deliverAll;
  @FXML private ComboBox<String> server;
  @FXML private VBox race;
  @FXML private FlowPane next;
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
    Controls.offer(table, List.of(), SqlTable::sqlName, chosen -> {});
    Controls.offer(server, List.of(), it -> tr("on {0}", it), chosen -> {});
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
  private void addServer() {
    run(
        Stream.of(
                List.of("use", "servers"),
                topology.servers(),
                List.of(unused(index -> "s" + (index + 1))))
            .flatMap(List::stream)
            .toArray(String[]::new));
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
    request("get-user", typed(user));
  }

  @FXML
  private void rename() {
    request("set-user", typed(user), "name", name.getText());
  }

  private void request(String... words) {
    workbench.run(
        (topology.servers().isEmpty() ? "" : "on " + server.getValue() + ": ") + Words.line(words));
  }

  private void run(String... words) {
    workbench.run(Words.line(words));
  }

  private void use(String setting, String value) {
    Forms.change(desk, Words.line("use", setting, value), () -> {}, this::show);
  }

  private void show(Showing now) {
    State state = now.place().state();
    Optional<Directory> directory = state.cluster().map(ClusterState::directory);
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
    showOwn(state);
    boolean moving = directory.filter(it -> it.misplaced().findAny().isPresent()).isPresent();
    boolean behind = directory.filter(it -> !it.behind().isEmpty()).isPresent();
    Stream.of(move, moveAll).forEach(button -> button.setDisable(!moving));
    Stream.of(deliver, deliverAll).forEach(button -> button.setDisable(!behind));
    offer();
  }

  /** The lesson's tables, app servers and running requests. */
  private void showOwn(State state) {
    List<SqlTable> tables = state.catalogue().ownFirst();
    SqlTable usual = tables.get(0).isBuiltIn() ? SqlTable.SESSIONS : tables.get(0);
    Controls.select(table, tables, tables.equals(table.getItems()) ? table.getValue() : usual);
    List<String> servers = topology.servers();
    Controls.present(server, !servers.isEmpty());
    if (!servers.isEmpty()) {
      Controls.select(
          server,
          servers,
          Optional.ofNullable(server.getValue()).filter(servers::contains).orElse(servers.get(0)));
    }
    List<NextMove> moves = NextMove.all(state);
    Controls.present(race, !moves.isEmpty());
    next.getChildren()
        .setAll(
            moves.stream()
                .limit(MOST_NEXT)
                .map(it -> Controls.button(it.command(), () -> workbench.run(it.command())))
                .toList());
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
        .filter(free -> topology.servers().stream().noneMatch(free::equalsIgnoreCase))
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
