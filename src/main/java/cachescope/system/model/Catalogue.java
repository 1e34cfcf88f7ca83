package cachescope.system.model;

import static cachescope.system.model.Messages.msg;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The tables and indexes of a run. There are no foreign keys, as a system that will be sharded
 * cannot keep them: the rows at the two ends may be on different machines.
 */
public record Catalogue(List<SqlTable> tables, List<Index> indexes) {
  /** What every run starts with. */
  public static final Catalogue BUILT_IN =
      new Catalogue(
          SqlTable.BUILT_IN,
          List.of(
              new Index("", SqlTable.USERS, List.of("username"), true),
              new Index("follows_by_to", SqlTable.FOLLOWS, List.of("to_user_id"), false),
              new Index(
                  "friend_pairs_by_bigger",
                  SqlTable.FRIEND_PAIRS,
                  List.of("bigger_user_id"),
                  false)));

  public Catalogue {
    tables = List.copyOf(tables);
    indexes = List.copyOf(indexes);
  }

  /** The table that a user has named. */
  public SqlTable table(String name) {
    return Choices.pick(msg("table"), name, ownFirst(), SqlTable::sqlName);
  }

  public Optional<SqlTable> find(String name) {
    return tables.stream().filter(table -> table.sqlName().equalsIgnoreCase(name)).findFirst();
  }

  /** The lesson's own tables, and then the user system's. */
  public List<SqlTable> ownFirst() {
    return tables.stream().sorted(Comparator.comparing(SqlTable::isBuiltIn)).toList();
  }

  /** The sets of columns in which no two rows of a table may agree, its primary key first. */
  public List<List<String>> uniqueKeys(SqlTable table) {
    return Stream.concat(
            Stream.of(table.key()).filter(key -> !key.isEmpty()),
            indexes.stream()
                .filter(index -> index.unique() && index.table().equals(table))
                .map(Index::columns))
        .toList();
  }

  /** Whether two rows cannot both be in a table. */
  public boolean clash(SqlTable table, Row one, Row other) {
    return uniqueKeys(table).stream().anyMatch(key -> agree(table, key, one, other));
  }

  /** Whether two rows are equal in these columns, as SQL sees it: NULL equals nothing. */
  public static boolean agree(SqlTable table, List<String> columns, Row one, Row other) {
    for (String name : columns) {
      int index = table.columns().indexOf(name);
      String cell = one.cell(index);
      if (!cell.equals(other.cell(index)) || table.column(name).value(cell) == null) {
        return false;
      }
    }
    return true;
  }

  public Catalogue with(SqlTable table) {
    return new Catalogue(Stream.concat(tables.stream(), Stream.of(table)).toList(), indexes);
  }

  public Catalogue with(Index index) {
    return new Catalogue(tables, Stream.concat(indexes.stream(), Stream.of(index)).toList());
  }
}
