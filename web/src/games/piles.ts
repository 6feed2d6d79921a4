/** Nim. Picking up a marble takes it and all those after it, and its number says how many that is. */
import { html } from '../ui/dom';
import { count } from '../ui/words';
import { moveButton, type Scene } from './scene';

function drawMarble(scene: Scene, move: string, take: number, where: string): HTMLElement {
  if (move === '') return html('span', { class: 'marble' });
  return moveButton(scene, move, 'marble', `Take ${take}${where}`, String(take));
}

function drawPile(scene: Scene, takes: string[], pile: number): HTMLElement {
  const several = scene.position.piles.length > 1;
  const where = several ? ` from pile ${pile + 1}` : '';
  const marbles = takes.map((move, i) => drawMarble(scene, move, i + 1, where)).reverse();
  const taken = (scene.fullPiles[pile] ?? 0) - takes.length;
  const hollows = Array.from({ length: taken }, () => html('span', { class: 'hollow' }));
  const caption = `${several ? `Pile ${pile + 1}: ` : ''}${count(takes.length, 'marble')}`;
  return html(
    'div',
    { class: 'pile' },
    html('p', {}, caption),
    html('div', { class: 'marbles' }, ...marbles, ...hollows),
  );
}

export function drawPiles(scene: Scene): HTMLElement {
  const piles = scene.position.piles.map((takes, pile) => drawPile(scene, takes, pile));
  return html('div', { class: 'piles' }, ...piles);
}
