/** The words beside the board. */
import { fill, find, html } from '../ui/dom';
import type { Mistake } from './replies';
import type { Scene } from './scene';

const isYours = ({ youFirst }: Scene, ply: number) => (ply % 2 === 0) === youFirst;

/** A move of Nim is a count, after the number of its pile where there are several. */
function nameOf({ position }: Scene, move: string): string {
  if (position.piles.length === 0) return position.drops ? `column ${move}` : move;
  const [take = '', pile] = move.split(/\D+/).reverse();
  return pile ? `${take} from pile ${pile}` : take;
}

function headline(scene: Scene): string {
  const { outcome, history } = scene.position;
  const yourTurn = isYours(scene, history.length);
  if (outcome === '') return yourTurn ? 'Your move.' : 'Pondering…';
  if (outcome === 'tie') return 'It’s a tie.';
  return (outcome === 'win') === yourTurn ? 'You win.' : 'The computer wins.';
}

function lastMove(scene: Scene): string {
  const { history, piles } = scene.position;
  const move = history.at(-1);
  if (move === undefined) return scene.youFirst ? 'You go first.' : 'The computer goes first.';
  const verb = piles.length > 0 ? 'take' : 'play';
  const who = isYours(scene, history.length - 1) ? `You ${verb}` : `The computer ${verb}s`;
  return `${who} ${nameOf(scene, move)}.`;
}

export function showCommentary(scene: Scene): void {
  const moves = scene.position.history.map((move, ply) =>
    html('li', { class: isYours(scene, ply) ? 'yours' : 'theirs' }, move),
  );
  find('game-status').textContent = headline(scene);
  find('game-last').textContent = lastMove(scene);
  find('game-rules').textContent = scene.position.rules;
  find('game-remark').textContent = '';
  fill(find('game-moves'), ...moves);
}

export function describeMistake(scene: Scene, { ply, before, after, better }: Mistake): string {
  const whose = isYours(scene, ply) ? 'yours' : 'the computer’s';
  const move = nameOf(scene, scene.position.history[ply] ?? '');
  const instead = better === '' ? '' : ` Better was ${nameOf(scene, better)}.`;
  return `Move ${ply + 1} (${whose}: ${move}) turned a ${before} into a ${after}.${instead}`;
}
