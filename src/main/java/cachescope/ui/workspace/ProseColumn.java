package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Block;
import cachescope.lesson.Glossary;
import cachescope.lesson.Lesson;
import cachescope.lesson.TermMarks;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A lesson's prose. It opens a term's meaning under the block that uses it. */
public final class ProseColumn extends VBox {
  private final Desk desk;
  private final List<Node> nodes = new ArrayList<>();
  private @Nullable Lesson lesson;
  private Optional<TermMarks> marks = Optional.empty();
  private List<Block> shown = List.of();
  private Optional<Node> meaning = Optional.empty();

  public ProseColumn(Desk desk) {
    this.desk = desk;
    getStyleClass().add("prose");
  }

  /** Blocks that stay keep their nodes, so an open term stays open as the page grows. */
  @SuppressWarnings("ReferenceEquality") // Marks belong to the blocks of one reading of a file.
  public void show(Lesson from, List<Block> prose) {
    if (lesson != from) {
      lesson = from;
      marks = Optional.of(new TermMarks(from, Glossary.shipped()));
    }
    List<Block> blocks = marks.orElseThrow().on(prose);
    int kept = 0;
    while (kept < Math.min(blocks.size(), shown.size())
        && blocks.get(kept).equals(shown.get(kept))) {
      kept++;
    }
    if (kept < shown.size()) {
      close();
      nodes.subList(kept, nodes.size()).clear();
      getChildren().remove(kept, getChildren().size());
    }
    for (int index = kept; index < blocks.size(); index++) {
      int own = index;
      nodes.add(
          Prose.of(
              blocks.get(index),
              new Prose.Clicks(desk.consoleText()::set, desk::browse, term -> open(term, own))));
    }
    getChildren().addAll(nodes.subList(kept, nodes.size()));
    shown = blocks;
  }

  /** Tints the last so many blocks as new, and scrolls to them. */
  void pointOut(int count) {
    int first = nodes.size() - count;
    for (int index = 0; index < nodes.size(); index++) {
      Controls.mark(nodes.get(index), "fresh", index >= first);
    }
    if (count > 0) {
      Node top = nodes.get(first);
      Node bottom = nodes.get(nodes.size() - 1);
      // After the boxes below have scrolled to themselves, so that the words win if not all fit.
      Platform.runLater(() -> Controls.scrollTo(top, bottom));
    }
  }

  /** A term's names and meaning. */
  static VBox entry(Glossary.Term term) {
    VBox entry = new VBox(Controls.label(String.join(" / ", term.names()), "strong", "term-name"));
    term.meaning().forEach(block -> entry.getChildren().add(Prose.of(block, command -> {})));
    entry.getStyleClass().addAll("box", "meaning");
    return entry;
  }

  /** A second click on a term closes it. */
  private void open(String name, int block) {
    boolean again = meaning.filter(it -> name.equals(it.getUserData())).isPresent();
    close();
    if (again) {
      return;
    }
    VBox entry = entry(Glossary.shipped().term(name).orElseThrow());
    FlowPane ways =
        new FlowPane(
            Controls.button(tr("Close"), this::close, "link", "close-term"),
            Controls.button(tr("All terms"), () -> desk.screen().set(Screen.GLOSSARY), "link"));
    ways.getStyleClass().add("hints");
    entry.getChildren().add(ways);
    entry.setUserData(name);
    getChildren().add(block + 1, entry);
    meaning = Optional.of(entry);
    Controls.scrollTo(entry, entry);
  }

  private void close() {
    meaning.ifPresent(getChildren()::remove);
    meaning = Optional.empty();
  }
}
