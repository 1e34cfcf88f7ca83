package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.sim.Operator;
import cachescope.sim.cluster.Blueprint;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.system.cluster.HashedRing;
import cachescope.system.cluster.Scheme;
import cachescope.system.model.Catalogue;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.SqlTable;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands that add, remove, kill and mend machines. Each is at most one step. */
final class MachineCommands {
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_-]{1,20}");
  private static final String ALL = "all";

  static final List<Spec> SPECS =
      Stream.concat(
              Stream.of(
                  spec(
                      "use shards NAME...",
                      msg(
                          "Spreads the rows over these databases, without a step. At first there is"
                              + " one, db."),
                      it ->
                          machines(it, msg("The rows are spread over {0}."), Blueprint::useShards)),
                  spec(
                      "use caches NAME...",
                      msg(
                          "Spreads the cache's keys over these nodes, without a step. At first"
                              + " there is one, cache."),
                      it ->
                          machines(
                              it,
                              msg("The cache's keys are spread over {0}."),
                              Blueprint::useCaches)),
                  spec(
                      "use servers NAME...",
                      msg(
                          "Runs requests on these app servers, each with a cache in its own memory."
                              + " At first there is none."),
                      it -> machines(it, msg("The app servers are {0}."), Blueprint::useServers)),
                  spec(
                      "use scheme " + String.join("|", Scheme.WORDS) + " [POINTS]",
                      msg(
                          "How a key finds its shard and its cache node. At first hashed, with 8"
                              + " points a machine."),
                      MachineCommands::scheme),
                  spec(
                      "use copies N",
                      msg("Keeps each row on N different shards of the ring. At first 1."),
                      MachineCommands::copies),
                  spec(
                      "use reads primary|replicas",
                      msg(
                          "Whether queries go to the primary, or to its replicas or the ring's"
                              + " copies in turn. At first primary."),
                      MachineCommands::reads),
                  spec(
                      "add shard NAME",
                      msg(
                          "Puts a new database on the ring. Rows stay where they are until they are"
                              + " moved."),
                      it -> add(it, "shard", Machine.Role.PRIMARY, Blueprint::addShard)),
                  spec(
                      "add cache NAME",
                      msg("Puts a new, empty cache node on the ring."),
                      it -> add(it, "cache", Machine.Role.CACHE, Blueprint::addCache)),
                  spec(
                      "add replica NAME of SHARD",
                      msg(
                          "Gives a shard a replica: a full copy, which gets later writes from a"
                              + " log."),
                      MachineCommands::addReplica),
                  spec(
                      "remove shard SHARD",
                      msg("Takes a shard off the ring. It goes once its rows have moved."),
                      it -> remove(it, "shard", Machine.Role.PRIMARY, Blueprint::removeShard)),
                  spec(
                      "remove cache NODE",
                      msg("Takes a cache node away, with its entries."),
                      it -> remove(it, "cache", Machine.Role.CACHE, Blueprint::removeCache)),
                  spec(
                      "remove replica REPLICA",
                      msg("Takes a replica away."),
                      it -> remove(it, "replica", Machine.Role.REPLICA, Blueprint::removeReplica)),
                  spec(
                      "split TABLE NAME",
                      msg(
                          "Gives a table a database off the ring. Its rows stay where they are"
                              + " until they are moved."),
                      MachineCommands::split),
                  spec(
                      "move [all]",
                      msg(
                          "Copies the next key's rows to their new shard, or switches over to that"
                              + " copy. With all, moves every key that can be moved."),
                      MachineCommands::move),
                  spec(
                      "deliver [REPLICA|all]",
                      msg(
                          "Has a replica apply the oldest write in its log. With all, every replica"
                              + " catches up."),
                      MachineCommands::deliver),
                  spec(
                      "kill LIVE",
                      msg("A machine stops answering. It keeps what it holds."),
                      MachineCommands::kill),
                  spec(
                      "revive DEAD [empty]",
                      msg("It answers again. With empty, a cache node first forgets its entries."),
                      MachineCommands::revive),
                  spec(
                      "failover SHARD",
                      msg(
                          "Makes the dead primary's best replica the primary. Writes that it never"
                              + " got are lost."),
                      MachineCommands::failOver)),
              MachineChecks.SPECS.stream())
          .toList();

  private MachineCommands() {}

  private static Spec spec(String usage, String help, Function<Arguments, Command> parser) {
    return new Spec(Spec.Group.MACHINES, usage, help, parser);
  }

  private static Command machines(
      Arguments arguments, String sentence, BiConsumer<Blueprint, List<String>> use) {
    List<String> names =
        Stream.of(String.join(" ", arguments.rest(tr("the list of names"))).split("[,， ]+"))
            .map(MachineCommands::checked)
            .toList();
    return prepare(tr(sentence, String.join(", ", names)), plan -> use.accept(plan, names));
  }

  private static Command scheme(Arguments arguments) {
    String word = arguments.word(tr("the scheme"));
    boolean counted = word.equalsIgnoreCase("hashed") && arguments.hasMore();
    Scheme scheme =
        Scheme.named(
            word,
            counted
                ? (int) arguments.number(tr("the number of points"), 1, HashedRing.MOST_POINTS)
                : Topology.FIRST_POINTS);
    return prepare(
        tr("Keys are placed by the {0} scheme.", scheme.word()), plan -> plan.useScheme(scheme));
  }

  private static Command copies(Arguments arguments) {
    int copies = (int) arguments.number(tr("the number of copies"), 1, Blueprint.MOST_MACHINES);
    return prepare(
        trn(copies, "Each row is kept on one shard.", "Each row is kept on {0} different shards."),
        plan -> plan.useCopies(copies));
  }

  private static Command reads(Arguments arguments) {
    Topology.Reads reads = arguments.choice(tr("source of reads"), Topology.Reads.values());
    return prepare(
        reads == Topology.Reads.PRIMARY
            ? tr("Queries go to the primary.")
            : tr("Queries go to the copies in turn."),
        plan -> plan.useReads(reads));
  }

  private static Command add(
      Arguments arguments, String kind, Machine.Role role, BiConsumer<Blueprint, String> add) {
    String name = checked(arguments.word(tr("the name")));
    return change(
        Words.line("add", kind, name),
        plan -> {
          add.accept(plan, name);
          return new Incident.Joined(name, role);
        });
  }

  private static Command addReplica(Arguments arguments) {
    String name = checked(arguments.word(tr("the name")));
    arguments.require("of");
    String shard = arguments.word(tr("the shard"));
    return change(
        Words.line("add", "replica", name, "of", shard),
        plan -> {
          plan.addReplica(name, shard);
          return new Incident.Joined(name, Machine.Role.REPLICA);
        });
  }

  private static Command remove(
      Arguments arguments,
      String kind,
      Machine.Role role,
      BiFunction<Blueprint, String, String> remove) {
    String name = arguments.word(tr("the name"));
    return change(
        Words.line("remove", kind, name),
        plan -> new Incident.Left(remove.apply(plan, name), role));
  }

  private static Command split(Arguments arguments) {
    Function<Catalogue, SqlTable> named = arguments.table();
    String name = checked(arguments.word(tr("the database's name")));
    return context -> {
      SqlTable table = named.apply(context.simulation().catalogue());
      change(
              Words.line("split", table.sqlName(), name),
              plan -> {
                plan.split(table, name);
                return new Incident.Split(table, name);
              })
          .run(context);
    };
  }

  private static Command move(Arguments arguments) {
    boolean all = arguments.accept(ALL);
    return operate(machines -> machines.move(all ? "move all" : "move", all));
  }

  private static Command deliver(Arguments arguments) {
    if (arguments.accept(ALL)) {
      return operate(machines -> machines.deliverAll("deliver all"));
    }
    Optional<String> name =
        arguments.hasMore() ? Optional.of(arguments.word(tr("the replica"))) : Optional.empty();
    return operate(
        machines ->
            machines.deliver(name.map(it -> Words.line("deliver", it)).orElse("deliver"), name));
  }

  private static Command kill(Arguments arguments) {
    String name = arguments.word(tr("the machine"));
    return operate(machines -> machines.kill(Words.line("kill", name), name));
  }

  private static Command revive(Arguments arguments) {
    String name = arguments.word(tr("the machine"));
    boolean empty = arguments.accept("empty");
    return operate(
        machines ->
            machines.revive(Words.line("revive", name) + (empty ? " empty" : ""), name, empty));
  }

  private static Command failOver(Arguments arguments) {
    String name = arguments.word(tr("the shard"));
    return operate(machines -> machines.failOver(Words.line("failover", name), name));
  }

  private static Command prepare(String sentence, Consumer<Blueprint> edit) {
    return operate(machines -> machines.prepare(sentence, edit));
  }

  private static Command change(String line, Function<Blueprint, Incident> edit) {
    return operate(machines -> machines.change(line, edit));
  }

  private static Command operate(Consumer<Operator> action) {
    return context -> action.accept(context.simulation().machines());
  }

  private static String checked(String name) {
    if (!NAME.matcher(name).matches()
        || name.equalsIgnoreCase(ALL)
        || name.equalsIgnoreCase("none")) {
      throw new InputException(
          tr(
              "{0} cannot name a machine. Use 1 to 20 letters or digits, as in A, other than"
                  + " \"all\" and \"none\".",
              Choices.quote(name)));
    }
    return name;
  }
}
