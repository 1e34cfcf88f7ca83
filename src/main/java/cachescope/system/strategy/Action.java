package cachescope.system.strategy;

import cachescope.system.model.Named;

/** What a step of a strategy does. */
public enum Action implements Named {
  GET("cache.get", "(key)", "Looks in the cache."),
  GET_LEASE("cache.getLease", "(key)", "Looks, and on a miss takes the lease if it is free."),
  GET_OR_WAIT(
      "cache.getOrWait", "(key)", "Looks, and on a miss takes the lease or waits for its holder."),
  GET_OR_LOCK(
      "cache.getOrLock", "(key)", "Looks, and on a miss takes the lock or waits for its holder."),
  SET("cache.set", "(key, row)", "Stores the row."),
  SET_LEASE("cache.setLease", "(key, row)", "Stores the row if this request's lease still stands."),
  ADD("cache.add", "(key, row)", "Stores the row if there is no entry."),
  SET_DIRTY("cache.setDirty", "(key, row)", "Stores the row, and queues the database write."),
  DELETE("cache.delete", "(key)", "Removes the entry, and cancels any lease."),
  LOCK("cache.lock", "(key)", "Takes the key's lock, waiting if it is held."),
  UNLOCK("cache.unlock", "(key)", "Frees the key's lock, if this request holds it."),
  READ("db.read", "(id)", "Reads the row from the database."),
  WRITE("db.write", "(row)", "Writes the submitted row to the database."),
  BEGIN("db.begin", "()", "Opens a transaction."),
  COMMIT("db.commit", "()", "Makes the transaction's writes visible.");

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
    return help;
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
