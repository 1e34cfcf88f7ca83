package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import cachescope.lesson.Block;
import cachescope.lesson.Fix;
import cachescope.lesson.Fixes;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Prefix;
import cachescope.lesson.Runner;
import cachescope.lesson.command.ExerciseSet;
import cachescope.lesson.command.FixScene;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.Words;
import cachescope.lesson.command.WorkLine;
import cachescope.sim.replay.Progress;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Makes each student's copy of a lesson. It is written afresh from what the pages show, so what is
 * on no page, such as a comment, a hidden scene or the solution, cannot be in it.
 */
public final class StudentCopies {
  private static final String RUN = "run";

  private final Lesson lesson;
  private final Homework homework;
  private final Playback playback;
  private final List<OwnPart> parts;
  private final Withheld withheld;

  /** It runs the lesson. */
  public StudentCopies(Lesson lesson) {
    this.lesson = lesson;
    homework = Homework.of(lesson);
    playback = Runner.play(lesson, Engine.H2);
    parts = OwnParts.of(playback);
    withheld = new Withheld(playback, parts);
  }

  /** The pictures that must lie beside the copies, by the names of their files. */
  public Map<String, byte[]> pictures() {
    Map<String, byte[]> files = new TreeMap<>();
    lesson.pages().stream()
        .flatMap(page -> page.blocks().stream())
        .flatMap(block -> block instanceof Block.Picture it ? Stream.of(it) : Stream.empty())
        .forEach(picture -> files.put(fileOf(picture), picture.bytes()));
    return files;
  }

  /** What the instructor should know before handing them out. It runs every scene of each fix. */
  public List<String> warnings(Progress progress) {
    List<String> warnings = new ArrayList<>(withheld.warnings());
    warnings.addAll(playback.failures(new Fixes(playback).proofs(progress)));
    if (homework.items().isEmpty()) {
      warnings.add(Homework.warning(lesson, 1, Homework.nothingToMark()));
    }
    List<Statement> sets = Assignment.setting(lesson);
    if (!sets.isEmpty()
        && homework.exercises().sets().stream().allMatch(it -> ReadyHomework.isKnown(it.seed()))) {
      warnings.add(
          Homework.warning(
              lesson,
              sets.get(0).line(),
              tr(
                  "a student who guesses the title and the exercise lines can print the key. End"
                      + " one with \"seed\" and a word that nobody will guess, and assign it"
                      + " again.")));
    }
    return warnings;
  }

  /** For an id as {@link Students#id} spells it. */
  public String text(String student) {
    Markdown copy = new Markdown().title(lesson.title());
    int statement = 0;
    int exercise = 0;
    for (int number = 0; number < lesson.pages().size(); number++) {
      Lesson.Page page = lesson.pages().get(number);
      copy.page(page.title());
      if (number == 0) {
        copy.say(tr("Student: {0}", student))
            .command(RUN, Words.line("work", homework.code(), student));
      }
      for (Block block : page.blocks()) {
        if (block instanceof Block.Commands commands) {
          for (int i = 0; i < commands.statements().size(); i++) {
            write(statement++, commands.silent(), copy);
          }
        } else {
          prose(block, copy);
        }
      }
      for (Statement line : page.statements()) {
        for (int i = 0; line.command() instanceof ExerciseSet set && i < set.count(); i++) {
          exercise(student, exercise++, copy);
        }
      }
    }
    return copy.text();
  }

  private void write(int index, boolean silent, Markdown copy) {
    Statement statement = playback.statements().get(index);
    for (OwnPart part : parts) {
      if (part.statement() == index) {
        ask(part.blank(), copy);
        if (part instanceof OwnPart.Repaired repaired) {
          fix(repaired.fix(), index, copy);
        }
      }
    }
    Spec.Group group = statement.spec().group();
    if (group == Spec.Group.QUESTION || group == Spec.Group.EXPECT || withheld.drops(index)) {
      return;
    }
    if (withheld.runs(index)) {
      copy.command(silent ? RUN + " silent" : RUN, statement.text());
    } else if (statement.isListed()) {
      copy.command("", statement.text());
    }
  }

  private void fix(Fix fix, int index, Markdown copy) {
    // Its scenes may call defs that the lesson gives further down.
    fix.setup().stream()
        .skip(Prefix.forRace(playback, index).size())
        .forEach(it -> copy.command(RUN, it));
    List<FixScene> visible = fix.scenes().stream().filter(it -> !it.hidden()).toList();
    copy.command(RUN, "fix " + Words.join(fix.names()) + " " + Words.line("goal", fix.goal()));
    if (visible.isEmpty()) {
      throw InputException.at(
          lesson.file(),
          playback.statements().get(index).line(),
          tr(
              "a student would see no scene of this fix. Add a block marked scene, or start and"
                  + " check a race on the page."));
    }
    for (FixScene scene : visible) {
      copy.block(
          ("scene " + scene.title().replace('`', '\'')).strip(),
          scene.statements().stream().map(Statement::text).collect(joining("\n")));
    }
  }

  private void exercise(String student, int index, Markdown copy) {
    Exercise exercise = homework.exercises().exercise(student, index);
    copy.page(exercise.topic().title());
    exercise.statement().forEach(block -> prose(block, copy));
    for (int number = 0; number < exercise.parts().size(); number++) {
      String name = Assignment.name(index, number);
      int marks =
          homework.items().stream()
              .filter(it -> it.name().equals(name))
              .mapToInt(Homework.Item::marks)
              .sum();
      ask(Task.blank(exercise.parts().get(number), name, marks), copy);
    }
    Stream<String> figure =
        exercise.solution().lesson().pages().get(0).statements().stream()
            .filter(Statement::isListed)
            .map(Statement::text);
    copy.command(RUN, "figure " + Words.join(figure.toList()));
  }

  /** Once in prose, for whatever shows a page, and once for whatever takes the answer. */
  private static void ask(WorkLine.Blank blank, Markdown copy) {
    StringJoiner prose = new StringJoiner(" ").add(blank.prompt());
    for (int i = 0; blank.form() == WorkLine.Form.CHOOSE && i < blank.words().size(); i += 2) {
      prose.add("○ " + blank.words().get(i + 1));
    }
    if (blank.marks() == 0) {
      copy.say(prose.toString());
      return;
    }
    prose.add(trn(blank.marks(), "({0} mark)", "({0} marks)"));
    copy.raw(Markdown.codeSpan(blank.name()) + " " + Markdown.escape(prose.toString()));
    String line =
        Words.line(
            "part",
            blank.name(),
            String.valueOf(blank.marks()),
            blank.prompt(),
            blank.form().word());
    copy.command(RUN, (line + " " + Words.join(blank.words())).strip());
  }

  /** A try block is left out, as it has answers and their explanation. */
  private static void prose(Block block, Markdown copy) {
    if (block instanceof Block.Paragraph paragraph) {
      copy.paragraph(paragraph);
    } else if (block instanceof Block.Code code) {
      copy.block("", code.text());
    } else if (block instanceof Block.Table table) {
      copy.table(table);
    } else if (block instanceof Block.Picture picture) {
      copy.raw("![" + Markdown.escape(picture.alt()) + "](" + fileOf(picture) + ")");
    }
  }

  private static String fileOf(Block.Picture picture) {
    byte[] bytes = picture.bytes();
    String ending = bytes[0] == 'G' ? "gif" : bytes[1] == 'P' ? "png" : "jpg";
    return "picture-" + DigestUtils.sha256Hex(bytes).substring(0, 8) + "." + ending;
  }
}
