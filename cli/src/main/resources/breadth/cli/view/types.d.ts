// What the command records: see Album, Recorder, Trace and Track on the Java side.

interface Contents {
  puzzle: string;
  file: string;
  compared: string;
  notes: string[];
  boards: Heading[];
}

interface Heading {
  number: number;
  title: string;
  status: "solved" | "impossible" | "stopped";
  stop?: string;
  verdict?: "right" | "wrong" | "undecided";
}

/** A place is a cell's number in reading order. */
interface Board<Scenery = unknown> {
  rows: number;
  columns: number;
  symbols: string;
  status: Heading["status"];
  scenery: Scenery;
  search: RecordedSearch;
  solution?: Track;
  theirs?: { answer: string; reason: string; track?: Track };
}

interface RecordedSearch {
  places: number;
  first: number[];
  returns: number[];
  sizes: number[];
  cut: boolean;
  /** pushing-boxes: the moves to each slot, on a small maze. */
  moves?: number[];
  /** sokoban: for each frame and square, the positions with a box there. */
  crowds?: number[][];
  /** sokoban: places from which no box gets to a goal. */
  dead?: number[];
}

interface Track {
  steps: number;
  faults: Fault[];
  cost?: string;
  undecided?: boolean;
  letters?: string;
  poseWidth?: number;
  poses?: number[];
  /** nightmare: every place that the boy, and the girl, steps on. */
  walks?: number[][];
  /** matrix-distance: what someone printed for each place. */
  words?: string[];
}

interface Fault {
  step: number;
  kind: "astray" | "illegal" | "wrong";
}

// What a puzzle's script makes of it.

type Pen = import("#art/pen.js").Pen;

/** Red, green, blue and alpha, from the low byte up, as in ImageData. 0 draws nothing. */
type Colour = number;

interface Scene {
  /** Two sentences on how the search works. */
  idea: string;
  search: Show;
  route(track: Track): Show;
  /** What pointing at a place tells. */
  describe(place: number): string[];
  /** The colour of a frame's bar in the chart, where shading by distance will not do. */
  bar?(frame: number): Colour;
  /** Whether places are the corners of cells. */
  onCorners?: boolean;
  /** Room around the board, in cells, for what sticks out. */
  margin?: number;
}

/** A picture that changes from step 0 to step `last`. */
interface Show {
  last: number;
  legend: Key[];
  caption(step: number): string;
  /** A route is also drawn between steps, so its time need not be whole. */
  draw(pen: Pen, time: number): void;
  track?: Track;
  /** What this show adds to a place's description. */
  remark?(place: number): string;
}

/** A line of the legend, and its picture: one cell, drawn around the origin. */
type Key = [label: string, draw: (pen: Pen) => void];

interface Style {
  fill?: Colour;
  stroke?: Colour;
  width?: number;
  dash?: number;
  opacity?: number;
}
