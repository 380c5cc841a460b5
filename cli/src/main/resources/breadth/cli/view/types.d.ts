// What the command records: see Album, Recorder, Trace and Track on the Java side.

interface Contents {
  /** A name to show, such as "RushHour". */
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
  /** The cost of each frame, which need not be its number. */
  costs: number[];
  /**
   * What a frame's cost is. In a plain or weighted search, the cost from the start. In A*, an
   * estimate of the whole route. In a bidirectional search, the depth on the frame's own side.
   */
  order: "cost" | "estimate" | "bidirectional";
  /** In a bidirectional search, whether each frame belongs to the side from the goal. */
  backward?: boolean[];
  cut: boolean;
  /** text: up to 12 states of each frame, with a list for every frame. */
  samples?: string[][];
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
  /**
   * A route's move at each step. An illegal last step has a name, but no total, pose or text.
   * In Bloxorz, "SU" swaps halves and rolls up in one step, and a lone "S" is a free step.
   */
  names?: string[];
  /** A route's cost so far, at the start and after each legal step. */
  totals?: number[];
  poseWidth?: number;
  /**
   * `poseWidth` numbers for the start and for each legal step, each as its change from the pose
   * before. In grid they are the places of the state's cells, the mover first, or -1 off the board.
   */
  poses?: number[];
  /** For the start and each legal step. text: the state. grid: the rest of it, such as "keys=5". */
  texts?: string[];
  /** nightmare: every place that the boy, and the girl, steps on. */
  walks?: number[][];
  /** A table of distances, whose steps are rows: in grid's solution, each place's right number. */
  values?: number[];
  /**
   * A table of distances: what someone printed for each place. Where that is not its value,
   * also on a wall or between layers, it is wrong.
   */
  words?: string[];
}

interface Fault {
  step: number;
  kind: "astray" | "illegal" | "wrong";
}

/** For puzzles/grid.js. Its search has one plane. */
interface GridScenery {
  /** The noun that costs count, such as "move", or "" for a bare cost. */
  unit: string;
  /** The symbols of open ground, the plain one first. Any symbol not listed marks its cell. */
  floor: string;
  walls: string;
  /** Layers are recorded side by side, with one column of " " between them. */
  layers: number;
  layerColumns: number;
  starts: number[];
  /** The places where the search saw a goal state, if any. */
  goals: number[];
  /** Whether the answer is every cell's distance. */
  table?: boolean;
}

/** For puzzles/text.js. Its board has no rows, columns or places. */
interface TextScenery {
  unit: string;
  start: string;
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
  bar?(frame: number, isOnShow: boolean): Colour;
  /** What can be pointed at, if not the places that are drawn. */
  targets?: Layout;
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
  remark?(place: number, step: number): string;
  /** Fits the picture to its room. Without this, it is the board's cells. */
  layOut?(room: Room, step: number): Layout;
}

/** In CSS pixels. */
interface Room {
  width: number;
  height: number;
}

/** Where places lie in a picture, which is measured in cells. */
interface Layout {
  rows: number;
  columns: number;
  /** The width and height of one place. */
  span: [number, number];
  /** -1 where there is none. */
  placeAt(x: number, y: number): number;
  middleOf(place: number): [x: number, y: number];
  /** The first line of a place's tip. */
  nameOf(place: number): string;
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
