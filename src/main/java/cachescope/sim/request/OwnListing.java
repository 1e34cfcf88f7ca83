package cachescope.sim.request;

import cachescope.sim.trace.CodeLine;
import cachescope.sim.trace.CodeLocation;
import cachescope.system.python.CallSite;
import cachescope.system.python.Definition;
import cachescope.system.python.Program;
import cachescope.system.python.Site;
import java.util.ArrayList;
import java.util.List;

/**
 * The code on the card of a lesson's own request: the body of its def, and then each def that it
 * calls. A call's site is the index of its line.
 */
final class OwnListing {
  private final Program program;
  private final List<CodeLine> lines = new ArrayList<>();
  private final List<Site> sources = new ArrayList<>();

  OwnListing(Program program, String function) {
    this.program = program;
    for (Definition definition : program.reachedFrom(function)) {
      List<Integer> shown = definition.shownLines();
      boolean outermost = definition.name().equals(function);
      int indent = outermost && !shown.isEmpty() ? indent(definition.lines().get(shown.get(0))) : 0;
      if (!outermost && !shown.contains(0)) {
        add(definition, 0, 0);
      }
      shown.forEach(index -> add(definition, index, indent));
    }
  }

  List<CodeLine> lines() {
    return List.copyOf(lines);
  }

  /** The index of the line, or {@link CodeLine#NO_CALL} if the card does not show it. */
  int site(Site source) {
    return sources.indexOf(source);
  }

  CodeLocation location(int site) {
    return location(program, sources.get(site));
  }

  static CodeLocation location(Program program, Site site) {
    Definition definition = program.definition(site.function()).orElseThrow();
    return new CodeLocation(
        site.function(),
        site.line(),
        definition.firstLine() + site.line(),
        definition.lines().get(site.line()).strip());
  }

  private void add(Definition definition, int index, int indent) {
    String line = definition.lines().get(index);
    boolean calls = definition.calls().stream().map(CallSite::line).anyMatch(it -> it == index);
    lines.add(
        new CodeLine(
            line.substring(Math.min(indent, indent(line))).replace("\t", "    ").stripTrailing(),
            calls ? lines.size() : CodeLine.NO_CALL));
    sources.add(new Site(definition.name(), index));
  }

  private static int indent(String line) {
    return line.length() - line.stripLeading().length();
  }
}
