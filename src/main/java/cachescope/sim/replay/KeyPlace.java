package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;

/** Where a file has its keys. */
public sealed interface KeyPlace {
  /** Hears which place it is. */
  interface Visitor<T> {
    T unstated();

    T wholeLine();

    T everyField();

    T field(int number);

    T column(String name);
  }

  <T> T accept(Visitor<T> visitor);

  /** Reads what follows {@code --field}. */
  static KeyPlace field(String word) {
    if (word.equalsIgnoreCase("line")) {
      return new WholeLine();
    }
    if (word.equalsIgnoreCase("all")) {
      return new EveryField();
    }
    if (!word.matches("[1-9][0-9]{0,8}")) {
      throw new InputException(
          tr(
              "{0} is not a field. Give its number, counted from 1, or \"line\" or \"all\".",
              Choices.quote(word)));
    }
    return new Field(Integer.parseInt(word));
  }

  /** A key a line, but a file that looks like anything else is refused. */
  record Unstated() implements KeyPlace {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.unstated();
    }
  }

  /** A key a line, whatever the line holds. */
  record WholeLine() implements KeyPlace {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.wholeLine();
    }
  }

  /** The file is one {@link PastedList}. */
  record EveryField() implements KeyPlace {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.everyField();
    }
  }

  /** One field of each row, counted from 1. */
  record Field(int number) implements KeyPlace {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.field(number);
    }
  }

  /** The column that a header gives this name. */
  record Column(String name) implements KeyPlace {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.column(name);
    }
  }
}
