package cachescope.lesson;

import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.Statement;
import cachescope.system.python.Program;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The defs in force at each point of a run, read once. */
public final class Programs {
  /** By the index of each block of Python, the defs once it has run. */
  private final NavigableMap<Integer, Program> after = new TreeMap<>();

  public Programs(Playback playback) {
    Program program = Program.EMPTY;
    List<Statement> statements = playback.statements();
    for (int index = 0; index < statements.size(); index++) {
      Statement statement = statements.get(index);
      Optional<String> code = CodeBlock.python(statement.text());
      if (code.isPresent()) {
        program = program.with(code.get(), statement.line() + 1);
        after.put(index, program);
      }
    }
  }

  public boolean isEmpty() {
    return after.isEmpty();
  }

  /** Before the statement with this index runs. */
  public Program before(int statement) {
    Map.Entry<Integer, Program> latest = after.lowerEntry(statement);
    return latest == null ? Program.EMPTY : latest.getValue();
  }

  public Program at(Stop stop) {
    return before(stop.statement());
  }
}
