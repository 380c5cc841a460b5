package breadth.toolkit.check;

import java.util.function.Supplier;

/**
 * One way to read a board's answer.
 *
 * @param next where the next board's answer would begin
 * @param verdict worked out only for the reading that is chosen
 */
record Reading<S>(int next, LineBreaks breaks, Supplier<BoardVerdict<S>> verdict) {}
