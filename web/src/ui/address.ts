/** The address holds a room and its state: #enigma?rotors=II+IV+V&text=EDPUD */
import { Refusal } from '../engine/engine';
import { quoted } from './words';

export type State = Readonly<Record<string, string>>;

export interface Room {
  /** The names that its part of the address may hold. */
  readonly fields: readonly string[];
  /** Shows a state from the address. It throws a Refusal if that state makes no sense. */
  open(state: State): Promise<void>;
}

/** Characters in any one text box or field of a link. */
export const MAX_TEXT = 100_000;

export function checkLength(name: string, text: string): void {
  if (text.length <= MAX_TEXT) return;
  const limit = MAX_TEXT.toLocaleString('en');
  throw new Refusal(`${name}: the page takes up to ${limit} characters; the command takes more`);
}

export function addressOf(room: string, state: State): string {
  const given = Object.entries(state).filter(([, value]) => value !== '');
  return given.length === 0 ? `#${room}` : `#${room}?${new URLSearchParams(given).toString()}`;
}

export function splitAddress(hash: string): { room: string; query: string } {
  const [, room = '', query = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { room: room.toLowerCase(), query };
}

export function readState(query: string, fields: readonly string[]): State {
  try {
    decodeURIComponent(query);
  } catch {
    throw new Refusal('it is garbled, or was cut short');
  }
  const state: Record<string, string> = {};
  for (const [name, value] of new URLSearchParams(query)) {
    if (!fields.includes(name)) throw new Refusal(`this room has no setting ${quoted(name)}`);
    if (name in state) throw new Refusal(`it gives ${quoted(name)} twice`);
    checkLength(name, value);
    state[name] = value.replace(/\r\n?/g, '\n');
  }
  return state;
}

/** Reads a field that is one of a few words, the first of them by default. */
export function choice<Word extends string>(
  state: State,
  name: string,
  words: readonly Word[],
): Word {
  const given = state[name]?.trim().toLowerCase() ?? '';
  const word = given === '' ? words[0] : words.find((each) => each === given);
  if (word !== undefined) return word;
  throw new Refusal(`${name}: ${quoted(given)} is none of ${words.filter(Boolean).join(', ')}`);
}

/** Reads a field that is a whole number, or empty. */
export function wholeNumber(state: State, name: string, least: number, most: number) {
  const given = state[name]?.trim() ?? '';
  if (given === '') return undefined;
  if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  throw new Refusal(`${name}: ${quoted(given)} is no whole number from ${least} to ${most}`);
}
