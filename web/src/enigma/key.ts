/** Keys and models, as bridge/key.c sends them. */
import { blank } from '../ui/form';

export const KEY_FIELDS = [
  'machine',
  'reflector',
  'rotors',
  'rings',
  'start',
  'plugs',
  'uhr',
] as const;

/** Each part is spelled as the command's option takes it, and empty where it is left out. */
export type Key = Record<(typeof KEY_FIELDS)[number], string>;

export const NO_KEY: Key = blank(KEY_FIELDS);

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export interface Model {
  name: string;
  description: string;
  rotors: string[];
  fourthRotors: string[];
  reflectors: string[];
  group: number;
  historical: boolean;
  plugboard: boolean;
  settableReflector: boolean;
  takesUkwD: boolean;
  takesUhr: boolean;
}

export interface ModelReplies {
  list_models: { models: Model[] };
}

export function modelOptions(models: Model[]): HTMLOptionElement[] {
  const title = ({ name, historical }: Model) => (historical ? `Enigma ${name}` : 'Fisheries');
  return models.map((model) => new Option(title(model), model.name));
}

export function modelNamed(models: Model[], name: string): Model {
  const model = models.find((each) => each.name === name);
  if (!model) throw new Error(`There is no model ${name}.`);
  return model;
}
