/** What bridge/crack.c answers. */
import type { Key, ModelReplies } from '../enigma/key';
import type { Reading } from '../enigma/replies';

export interface Plan {
  /** Bare letters, as is the word. */
  ciphertext: string;
  word: string;
  method: string;
  key: Key;
  keys: number;
  units: number;
  /** On one worker. */
  seconds: number;
  kernel: string;
  /** The offsets at which the word can lie. */
  places: number[];
  notices: string[];
  reading: Reading;
}

export interface Result {
  key: Key;
  plaintext: string;
  language: string;
  bits: number;
  convincing: boolean;
  /** -1 if the text has no word. */
  wordAt: number;
  undetermined: string;
}

export interface Findings {
  matches: number;
  results: Result[];
}

export interface Link {
  offset: number;
  plain: string;
  cipher: string;
  main: boolean;
  closesLoop: boolean;
}

export interface Menu {
  letters: number;
  loops: number;
  testLetter: string;
  weak: boolean;
  links: Link[];
}

export interface Replies extends ModelReplies {
  crack_plan: Plan;
  crack_run: Findings & { done: number };
  crack_offer: object;
  crack_collect: Findings;
  crack_menu: Menu;
}
