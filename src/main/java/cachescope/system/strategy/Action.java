package cachescope.system.strategy;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Named;

/** What a step of a strategy does. */
public enum Action implements Named {
  GET("cache.get", "(key)", msg("Looks in the cache.")),
  GET_LEASE("cache.getLease", "(key)", msg("Looks, and on a miss takes the lease if it is free.")),
  GET_OR_WAIT(
      "cache.getOrWait",
      "(key)",
      msg("Looks, and on a miss takes the lease or waits for its holder.")),
  GET_OR_LOCK(
      "cache.getOrLock",
      "(key)",
      msg("Looks, and on a miss takes the lock or waits for its holder.")),
  SET("cache.set", "(key, row)", msg("Stores the row.")),
  SET_LEASE(
      "cache.setLease", "(key, row)", msg("Stores the row if this request's lease still stands.")),
  ADD("cache.add", "(key, row)", msg("Stores the row if there is no entry.")),
  SET_DIRTY("cache.setDirty", "(key, row)", msg("Stores the row, and queues the database write.")),
  DELETE("cache.delete", "(key)", msg("Removes the entry, and cancels any lease.")),
  LOCK("cache.lock", "(key)", msg("Takes the key's lock, waiting if it is held.")),
  UNLOCK("cache.unlock", "(key)", msg("Frees the key's lock, if this request holds it.")),
  READ("db.read", "(id)", msg("Reads the row from the database.")),
  WRITE("db.write", "(row)", msg("Writes the submitted row to the database.")),
  BEGIN("db.begin", "()", msg("Opens a transaction.")),
  COMMIT("db.commit", "()", msg("Makes the transaction's writes visible."));

  private final String word;
  private final String arguments;
  private final String help;

  Action(String word, String arguments, String help) {
    this.word = word;
    this.arguments = arguments;
    this.help = help;
  }

  @Override
  public String word() {
    return word;
  }

  public String help() {
    return tr(help);
  }

  /** As a line of code. In a write, a get only tells hit from miss, and leaves the row alone. */
  public String code(boolean inWrite) {
    return (this == READ || (isGet() && !inWrite) ? "row = " : "") + word + arguments;
  }

  boolean isGet() {
    return this == GET || this == GET_LEASE || this == GET_OR_WAIT || this == GET_OR_LOCK;
  }

  boolean storesRow() {
    return this == SET || this == SET_LEASE || this == ADD || this == SET_DIRTY;
  }
}
