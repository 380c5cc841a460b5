// What these puzzles add to the viewer's recordings.

interface Track {
  /** nightmare: every place that the boy, and the girl, steps on. */
  walks?: number[][];
}
