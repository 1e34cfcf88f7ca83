package cachescope.live.load;

/** Makes one thread's requests, and times and judges each. */
interface Requests {
  void read(Tier tier, int user);

  /** Edits this user or, if an edit of it is under way, the next who is free. */
  void edit(Tier tier, int wanted);
}
