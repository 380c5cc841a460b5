package breadth.puzzles.flood;

/**
 * How something in one posture moves: how many cells it goes in each direction, and its posture
 * after going up or down, and after going left or right.
 */
public record Gait(int up, int down, int afterVertical, int left, int right, int afterSideways) {}
