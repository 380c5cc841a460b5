// What Sokoban adds to the viewer's recordings.

interface RecordedSearch {
  /** For each frame and square, the positions with a box there. */
  crowds?: number[][];
  /** Places from which no box gets to a goal. */
  dead?: number[];
}
