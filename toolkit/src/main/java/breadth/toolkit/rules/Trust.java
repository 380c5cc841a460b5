package breadth.toolkit.rules;

/** What is known of a puzzle's code before it meets a user's board. */
public enum Trust {
  /** It kept its contract on small boards, and changes nothing that threads would share. */
  TRIED,
  /** It kept its contract, but writes to a table or a buffer, so only one thread may run it. */
  TRIED_ON_ONE_THREAD,
  /** Too few boards could be made for it, so each given board is checked instead. */
  UNTRIED;

  public boolean allowsThreads() {
    return this == TRIED;
  }
}
