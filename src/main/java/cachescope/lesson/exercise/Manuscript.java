package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.LessonParser;
import cachescope.lesson.Playback;
import cachescope.lesson.Runner;
import cachescope.lesson.command.ExerciseSet.Topic;
import cachescope.lesson.command.Words;
import cachescope.system.store.Engine;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Writes an exercise's lesson, page by page. */
final class Manuscript {
  private final Topic topic;
  private final StringJoiner markdown = new StringJoiner("\n\n");

  Manuscript(Topic topic) {
    this.topic = topic;
    markdown.add("# " + tr("Worked solution: {0}", topic.title()));
    page(tr("The exercise"));
  }

  Manuscript page(String title) {
    return say("## " + title);
  }

  Manuscript say(String paragraph) {
    markdown.add(paragraph);
    return this;
  }

  Manuscript show(String text) {
    return say("```\n" + text + "\n```");
  }

  Manuscript run(String... lines) {
    return say("```run\n" + String.join("\n", lines) + "\n```");
  }

  static String predict(String what, String prompt) {
    return "predict " + what + " " + Words.line(prompt);
  }

  /** Its questions are its parts, and after them come any others. */
  Exercise finish(Part... others) {
    Playback playback =
        Runner.play(LessonParser.parse(Exercise.FILE, "", markdown.toString()), Engine.H2);
    if (!playback.failures().isEmpty()) {
      throw new IllegalStateException(playback.failures().toString());
    }
    Stream<Part> asked = new Quiz(playback).predictions().stream().map(Part.Predicted::new);
    return new Exercise(topic, playback, Stream.concat(asked, Stream.of(others)).toList());
  }
}
