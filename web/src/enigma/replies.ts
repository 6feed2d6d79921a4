/** What bridge/enigma.c answers. */
import type { Key, ModelReplies } from './key';

export interface Stage {
  part: 'plugs' | 'entry' | 'rotor' | 'reflector';
  name: string;
  wiring: string;
  window: string;
  in: string;
  out: string;
  backIn: string;
  backOut: string;
}

/** With no current flowing, `key` and `lamp` are empty. */
export interface Path {
  key: string;
  lamp: string;
  stages: Stage[];
}

/** What the library made of the text. */
export interface Reading {
  indicator: string;
  identification: string;
  stated: number;
  letters: number;
  lost: number;
  digits: number;
  foreign: number;
  moreParts: boolean;
}

export interface Typed {
  key: Key;
  reading: Reading;
  /** The windows before the first letter, and after letter number `upto`. */
  start: string;
  windows: string;
  upto: number;
  output: string;
  path: Path;
}

export interface Replies extends ModelReplies {
  enigma_type: Typed;
  enigma_random_key: { key: Key };
  enigma_read_sheet: { key: Key; skippedLine: number };
}
