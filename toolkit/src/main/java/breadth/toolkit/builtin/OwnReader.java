package breadth.toolkit.builtin;

import breadth.puzzle.Puzzle;
import breadth.toolkit.read.Case;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.Lines;

/** A puzzle whose files hold more than its {@link #input} declares, such as titles and notes. */
public interface OwnReader<B, S> extends Puzzle<B, S> {
  CaseReader<Case<B>> reader(Lines file);
}
