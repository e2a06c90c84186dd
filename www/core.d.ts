// The engine without the game. Each promise rejects with an `Error` that names the cause.

export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "extreme";

/** The kinds of puzzle that can be made. */
export type Variant = "classic" | "killer" | "jigsaw" | "diagonal" | "windoku" | "anti-knight" | "thermo" | "kropki" | "arrow";

/** Flat, row by row, with 0 for an empty cell. */
export type Cells = number[];

/** Rows and columns count from 1. */
export type Candidate = [row: number, column: number, digit: number];

export interface Board {
  /** Cells to a side. */
  size: number;
  box: [rows: number, columns: number];
  /** The ids of a variant's rules, such as `killer`. */
  rules?: string[];
}

export interface Sourced {
  /** Where in the text the puzzle starts. The file is `-`, as for the command's standard input. */
  source: { file: string; line: number };
}

export interface Puzzle extends Board, Sourced {
  givens: Cells;
}

export interface Solved extends Board, Sourced {
  /** `conflict` means that the givens clash, and `undecided` that time ran out. */
  status: "unique" | "multiple" | "none" | "conflict" | "undecided";
  /** The first that was found. */
  solution: Cells | null;
}

export interface Rated extends Sourced {
  /** On the scale of Sukaku Explainer. Null if the puzzle has no solution. */
  rating: number | null;
  /** Null unless logic finishes the puzzle. */
  level: Level | null;
  /** The id of the hardest technique. */
  hardest: string | null;
  /** Whether logic finishes the puzzle. */
  complete: boolean;
}

export interface Step {
  technique: string;
  place: Candidate[];
  remove: Candidate[];
  text: string;
}

export interface Explained extends Sourced {
  /** As far as logic goes. A position that has no solution has none. */
  steps: Step[];
}

export interface Generated extends Board {
  givens: Cells;
  solution: Cells;
  level: Level;
  /** A variant with its clues, in the format of f-puzzles. `JSON.stringify` makes it a text for the other functions. */
  fpuzzles?: Record<string, unknown>;
}

export interface Timed {
  /** The default is 30,000. */
  timeoutMs?: number;
}

export interface Wanted extends Timed {
  /** The default is `easy`. */
  level?: Level;
  /** Cells to a side. The default is 9. */
  size?: number;
  variant?: Variant;
}

/** Every puzzle in a text of any format that the game imports. One bad record rejects it, with its line. */
export function read(text: string): Promise<Puzzle[]>;
/** Solves the first puzzle, and says whether the solution is the only one. */
export function solve(text: string, options?: Timed): Promise<Solved>;
/** Rates the first puzzle. */
export function rate(text: string, options?: Timed): Promise<Rated>;
/** The steps from the first puzzle's position to its solution. */
export function explain(text: string, options?: Timed): Promise<Explained>;
/** A puzzle with one solution. A `seed` of up to 64 bits gives the same one as it does in the command. */
export function generate(options?: Wanted & { seed?: number | bigint | string }): Promise<Generated>;
/** The puzzle that the game deals on a `date` such as `2027-01-31`, or today. `series` is a site's `seed` attribute. */
export function daily(options?: Wanted & { date?: string; series?: string }): Promise<Generated & { date: string }>;
/** The first puzzle as the text of an SVG file, which needs no font. */
export function svg(text: string): Promise<string>;
