package cachescope.diagram.talk;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Hue;
import cachescope.lesson.Block;
import cachescope.lesson.command.Asking;
import cachescope.lesson.command.Standing;
import cachescope.lesson.exercise.Prediction;
import java.util.Optional;

/** Something for the room to read. */
public sealed interface Note {
  /** Sets itself under what the typesetter has set so far. */
  void set(Typesetter out);

  /** A paragraph, a table or some code. */
  record Words(Block block) implements Note {
    @Override
    public void set(Typesetter out) {
      if (block instanceof Block.Paragraph paragraph) {
        out.paragraph(paragraph);
      } else if (block instanceof Block.Table table) {
        out.table(table);
      } else if (block instanceof Block.Code code) {
        out.code(code.text());
      }
    }
  }

  /** A question that is still open. */
  record Question(Prediction question) implements Note {
    @Override
    public void set(Typesetter out) {
      out.eyebrow(tr("PREDICT"), Hue.BLUE);
      out.strong(question.prompt());
      out.options(question);
    }
  }

  /** The right answer and its reason, after the room's own if that was wrong. */
  record Answer(Prediction question) implements Note {
    @Override
    public void set(Typesetter out) {
      out.eyebrow(tr("THE ANSWER"), Hue.GREEN);
      out.strong(question.prompt());
      Optional<String> wrong = out.vote(question).filter(it -> !question.isRight(it));
      if (wrong.isPresent()) {
        out.boxed("✗ " + question.label(wrong.get()), Hue.RED);
        out.plain(question.option(wrong.get()).map(Asking.Option::because).orElse(""));
      }
      out.boxed("✓ " + question.label(question.answer()), Hue.GREEN);
      out.plain(question.reason());
    }
  }

  /** The challenge in force. */
  record Goal(Standing standing) implements Note {
    @Override
    public void set(Typesetter out) {
      out.eyebrow(
          standing.met() ? tr("✓ CHALLENGE MET") : tr("CHALLENGE"),
          standing.met() ? Hue.GREEN : Hue.BLUE);
      out.strong(standing.goal());
      if (standing.status() == Standing.Status.MISSED) {
        out.plain(standing.sentence());
      }
    }
  }
}
