/** What a board or a set of piles is drawn from, and the button that stands for a move on either. */
import { button, type Child, classes, html } from '../ui/dom';
import { capitalised, count } from '../ui/words';
import type { MoveValue, Position } from './replies';

export interface Scene {
  position: Position;
  /** The size of each pile when the game began. */
  fullPiles: number[];
  youFirst: boolean;
  yourTurn: boolean;
  /** Whether the last move is new, and so is to be shown arriving. */
  fresh: boolean;
  values: MoveValue[];
  play(move: string): void;
}

export function valueOf({ values }: Scene, move: string): MoveValue | undefined {
  return values.find((value) => value.move === move && value.outcome !== '');
}

function describe({ outcome, plies }: MoveValue): string {
  return outcome !== 'tie' && plies > 0 ? `${outcome} in ${count(plies, 'move')}` : outcome;
}

/** The outcome in a word, and how far off it is. */
export function badge(value: MoveValue | undefined): Child {
  if (!value) return undefined;
  const far = value.outcome !== 'tie' && value.plies > 0 && html('small', {}, ` in ${value.plies}`);
  return html('span', { class: 'badge' }, capitalised(value.outcome), far);
}

/** One that cannot be played keeps its place and its focus, and says so. */
export function moveButton(scene: Scene, move: string, kind: string, label: string, face: Child) {
  const value = valueOf(scene, move);
  const playable = scene.yourTurn && move !== '';
  const attributes = {
    class: classes(kind, value?.outcome),
    'aria-label': value ? `${label}: ${describe(value)}` : label,
    'aria-disabled': !playable,
    'data-move': move,
  };
  const act = () => {
    if (playable) scene.play(move);
  };
  return button(attributes, act, face);
}
