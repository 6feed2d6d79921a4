/** What bridge/games.c answers. A move is text in the rules' own spelling, and "" is illegal. */

/** For the player to move, or who makes the move. Empty while it is undecided. */
export type Outcome = '' | 'loss' | 'tie' | 'win';

/** The bits of a cell, as in ponder/game.h. */
export const CELL = { first: 1, second: 2, last: 4, line: 8 } as const;

export interface Position {
  rules: string;
  columns: number;
  rows: number;
  drops: boolean;
  cells: number[];
  /** The move for each column where stones drop, and elsewhere for each cell. */
  targets: string[];
  /** For each pile, the moves that take one marble, two marbles, and so on up to all. */
  piles: string[][];
  history: string[];
  outcome: Outcome;
}

export interface MoveValue {
  move: string;
  outcome: Outcome;
  plies: number;
}

export interface Mistake {
  ply: number;
  before: Outcome;
  after: Outcome;
  better: string;
}

export interface Replies {
  game_open: { piles: number[] };
  game_view: Position;
  game_reply: { move: string; perfect: boolean };
  game_analyse: { values: MoveValue[] };
  game_review: { mistake?: Mistake };
}
