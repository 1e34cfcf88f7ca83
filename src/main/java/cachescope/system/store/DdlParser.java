package cachescope.system.store;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Catalogue;
import cachescope.system.model.Choices;
import cachescope.system.model.Column;
import cachescope.system.model.Index;
import cachescope.system.model.InputException;
import cachescope.system.model.SqlTable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Reads one CREATE TABLE or CREATE INDEX into a catalogue. The engines get {@link Schema}'s
 * statements for it, never the author's text.
 */
final class DdlParser {
  private static final int MOST_TABLES = 30;
  private static final int MOST_INDEXES = 60;
  private static final int MOST_COLUMNS = 20;
  private static final int LONGEST_NAME = 40;

  private final SqlCursor cursor;
  private final Catalogue catalogue;
  private final List<Column> columns = new ArrayList<>();
  private final List<String> key = new ArrayList<>();
  private final Set<List<String>> unique = new LinkedHashSet<>();
  private final List<List<SqlToken>> checks = new ArrayList<>();

  DdlParser(SqlCursor cursor, Catalogue catalogue) {
    this.cursor = cursor;
    this.catalogue = catalogue;
  }

  /** From just after CREATE. */
  Catalogue create() {
    Catalogue next = cursor.accept("TABLE") ? table() : index();
    if (next.tables().size() - Catalogue.BUILT_IN.tables().size() > MOST_TABLES
        || next.indexes().size() - Catalogue.BUILT_IN.indexes().size() > MOST_INDEXES) {
      throw new InputException(
          tr(
              "a lesson may have {0} tables and {1} indexes. Use fewer.",
              MOST_TABLES, MOST_INDEXES));
    }
    return next;
  }

  private Catalogue index() {
    boolean isUnique = cursor.accept("UNIQUE");
    if (!cursor.accept("INDEX")) {
      throw cursor.unexpected(tr("TABLE or INDEX"));
    }
    String name = name();
    if (catalogue.indexes().stream().anyMatch(index -> index.name().equals(name))) {
      throw new InputException(
          tr("there is already an index called {0}. Choose another name.", name));
    }
    cursor.require("ON");
    SqlTable table = catalogue.table(name());
    return catalogue.with(new Index(name, table, names(table.columns()), isUnique));
  }

  private Catalogue table() {
    boolean ifAbsent = cursor.accept("IF");
    if (ifAbsent) {
      cursor.require("NOT");
      cursor.require("EXISTS");
    }
    String name = name();
    Optional<SqlTable> taken = catalogue.find(name);
    if (taken.filter(it -> it.isBuiltIn() || !ifAbsent).isPresent()) {
      throw new InputException(
          tr(
              "there is already a table {0}, with the columns {1}. Use it, or choose another name.",
              name, String.join(", ", taken.get().columns())));
    }
    cursor.require("(");
    do {
      element();
    } while (cursor.accept(","));
    cursor.require(")");
    if (columns.isEmpty() || columns.size() > MOST_COLUMNS) {
      throw new InputException(tr("a table has 1 to {0} columns.", MOST_COLUMNS));
    }
    if (taken.isPresent()) {
      return catalogue;
    }
    columns.replaceAll(
        it ->
            key.contains(it.name())
                ? new Column(it.name(), it.type(), it.length(), false, it.fallback())
                : it);
    SqlTable bare = new SqlTable(catalogue.tables().size(), name, columns, key, List.of());
    List<String> conditions = checks.stream().map(check -> condition(check, bare)).toList();
    SqlTable table = new SqlTable(bare.ordinal(), name, columns, key, conditions);
    Catalogue next = catalogue.with(table);
    for (List<String> names : unique) {
      next = names.equals(key) ? next : next.with(new Index("", table, names, true));
    }
    return next;
  }

  private void element() {
    if (cursor.accept("CONSTRAINT")) {
      name();
    }
    List<String> known = columns.stream().map(Column::name).toList();
    if (!constraint(() -> names(known))) {
      column(known);
    }
  }

  /** Reads a constraint, if one comes next, on the columns that the supplier gives. */
  private boolean constraint(Supplier<List<String>> names) {
    if (cursor.accept("FOREIGN", "REFERENCES")) {
      throw new InputException(
          tr(
              "a table here has no foreign keys, as its rows may go to other shards. Leave it"
                  + " out."));
    }
    if (cursor.accept("PRIMARY")) {
      cursor.require("KEY");
      if (!key.isEmpty()) {
        throw new InputException(
            tr("a table has one primary key. For one of two columns, write PRIMARY KEY (a, b)."));
      }
      key.addAll(names.get());
    } else if (cursor.accept("UNIQUE")) {
      unique.add(names.get());
    } else if (cursor.accept("CHECK")) {
      checks.add(cursor.bracket());
    } else {
      return false;
    }
    return true;
  }

  private void column(List<String> known) {
    String name = name();
    if (known.contains(name)) {
      throw new InputException(tr("the column {0} comes twice. Remove one.", name));
    }
    boolean text = cursor.peek().is("TEXT");
    Column.Type type = type();
    int length = type != Column.Type.VARCHAR ? 0 : text ? OwnTokens.LONGEST_TEXT : length();
    boolean nullable = true;
    Optional<String> fallback = Optional.empty();
    while (!cursor.atEnd() && !cursor.peek().is(",", ")")) {
      if (cursor.accept("NOT")) {
        cursor.require("NULL");
        nullable = false;
      } else if (cursor.accept("DEFAULT")) {
        fallback = Optional.of(literal(type));
      } else if (cursor.accept("AUTO_INCREMENT", "AUTOINCREMENT", "GENERATED", "IDENTITY")) {
        throw numbered();
      } else if (!cursor.accept("NULL") && !constraint(() -> List.of(name))) {
        throw cursor.unexpected(tr("a comma, PRIMARY KEY, UNIQUE, NOT NULL, DEFAULT or CHECK"));
      }
    }
    columns.add(new Column(name, type, length, nullable, fallback));
  }

  private Column.Type type() {
    SqlToken token = cursor.next();
    return switch (token.word()) {
      case "SMALLINT" -> Column.Type.SMALLINT;
      case "INT", "INTEGER" -> Column.Type.INT;
      case "BIGINT" -> Column.Type.BIGINT;
      case "BOOLEAN", "BOOL" -> Column.Type.BOOLEAN;
      case "VARCHAR", "TEXT" -> Column.Type.VARCHAR;
      case "SERIAL", "BIGSERIAL" -> throw numbered();
      default ->
          throw new InputException(
              tr(
                  "{0} is not a type that a lesson's column can have. Use INT, BIGINT, BOOLEAN,"
                      + " VARCHAR(n) or TEXT, with money in cents and times in seconds.",
                  Choices.quote(token.text())));
    };
  }

  private int length() {
    if (!cursor.accept("(")) {
      return OwnTokens.LONGEST_TEXT;
    }
    SqlToken token = cursor.next();
    long length = token.kind() == SqlToken.Kind.NUMBER ? Long.parseLong(token.text()) : 0;
    if (length < 1 || length > OwnTokens.LONGEST_TEXT) {
      throw new InputException(tr("a VARCHAR holds 1 to {0} characters.", OwnTokens.LONGEST_TEXT));
    }
    cursor.require(")");
    return (int) length;
  }

  private String literal(Column.Type type) {
    String sign = cursor.accept("-") ? "-" : "";
    SqlToken token = cursor.peek();
    boolean fits =
        switch (type) {
          case SMALLINT, INT, BIGINT -> token.kind() == SqlToken.Kind.NUMBER;
          case BOOLEAN -> token.is("TRUE", "FALSE");
          case VARCHAR, TIMESTAMP -> token.kind() == SqlToken.Kind.TEXT;
        };
    if (!fits && !token.is("NULL")) {
      throw cursor.unexpected(tr("a plain value of the column's type"));
    }
    return sign + cursor.next().text();
  }

  private String condition(List<SqlToken> check, SqlTable table) {
    OwnTokens tokens = new OwnTokens(check, List.of(), catalogue);
    if (check.stream().anyMatch(token -> token.is("SELECT", "FROM"))) {
      throw new InputException(tr("a CHECK can look only at its own row."));
    }
    tokens.checkNames(List.of(table));
    return tokens.render(0, tokens.size(), new ArrayList<>());
  }

  /** Columns in brackets, each of which is one of these. */
  private List<String> names(List<String> known) {
    Set<String> names = new LinkedHashSet<>();
    cursor.require("(");
    do {
      names.add(Choices.pick(msg("column"), name(), known, column -> column));
      cursor.accept("ASC", "DESC");
    } while (cursor.accept(","));
    cursor.require(")");
    return List.copyOf(names);
  }

  private String name() {
    SqlToken token = cursor.peek();
    if (token.kind() != SqlToken.Kind.WORD && token.kind() != SqlToken.Kind.QUOTED) {
      throw cursor.unexpected(tr("a name"));
    }
    String name = cursor.next().name();
    if (!OwnTokens.isName(new SqlToken(SqlToken.Kind.WORD, name, 0))
        || name.length() > LONGEST_NAME) {
      throw new InputException(
          tr(
              "{0} cannot be a name: it is one of SQL's own words, or has more than {1} letters."
                  + " Choose another.",
              Choices.quote(name), LONGEST_NAME));
    }
    return name;
  }

  private static InputException numbered() {
    return new InputException(
        tr(
            "a column cannot number its rows by itself, as the engines would not agree on the"
                + " numbers. Make it an INT, and pass the id to the request."));
  }
}
