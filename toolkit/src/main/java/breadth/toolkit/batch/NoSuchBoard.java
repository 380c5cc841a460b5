package breadth.toolkit.batch;

import breadth.toolkit.read.Words;

/** A board was asked for by a number past the end of its file. */
public final class NoSuchBoard extends RuntimeException {
  private static final long serialVersionUID = 1;

  NoSuchBoard(BoardNumbers asked, String file, int boards) {
    super("--case is " + asked + ", but " + file + " has " + Words.count(boards, "board"));
  }
}
