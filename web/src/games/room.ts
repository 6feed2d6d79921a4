/** The Games room. Its state is a game, its settings and the moves so far. */
import { Engine } from '../engine/engine';
import { choice, type Room, type State } from '../ui/address';
import { find, onClick, setAttributes } from '../ui/dom';
import { blank, readForm, writeForm } from '../ui/form';
import { Problem } from '../ui/problem';
import { Queue } from '../ui/queue';
import { Roving } from '../ui/roving';
import { drawBoard } from './board';
import { describeMistake, showCommentary } from './commentary';
import { Opponent } from './opponent';
import { drawPiles } from './piles';
import type { Position, Replies } from './replies';
import type { Scene } from './scene';

const NIM_RULES = ['piles', 'take', 'last'] as const;

/** Long enough to see your own move land before the answer does. */
const PAUSE_MS = 450;

const readLevel = (state: State) => choice(state, 'level', ['smart', 'medium', 'easy', 'stupid']);

class GamesRoom implements Room {
  readonly fields = ['game', ...NIM_RULES, 'level', 'first', 'hints', 'moves'];
  private readonly element = find('games-room');
  private readonly queue = new Queue(this.element);
  private readonly problem = new Problem('game-problem', this.element);
  private readonly table = new Roving(find('game-table'));
  private readonly referee = new Engine<Replies>('games');
  private readonly opponent = new Opponent();
  /** The game and its rules, with any pile that was drawn at random filled in. */
  private game: State = {};
  private scene: Scene | undefined;

  constructor(private readonly publish: (state: State) => void) {
    onClick('game-new', () => this.restart());
    onClick('game-undo', () => this.undo());
    this.element.addEventListener('change', ({ target }) => {
      const staysInGame = target instanceof Element && target.matches('[name=level],[name=hints]');
      if (staysInGame) this.advance((history) => history);
      else this.restart();
    });
    this.element.addEventListener('keydown', ({ key, target }) => {
      if (/^[1-9]$/.test(key) && find('game-table').contains(target as Node)) this.playNumber(key);
    });
  }

  /** Unless the link says who went first, the visitor is to move. */
  open(state: State): Promise<void> {
    return this.queue.add(async () => {
      const game = choice(state, 'game', ['connect4', 'tictactoe', 'nim']);
      const first = choice(state, 'first', ['', 'you', 'computer']);
      const form = { game, level: readLevel(state), hints: choice(state, 'hints', ['', 'on']) };
      const rules = {
        game,
        piles: state.piles ?? '',
        take: state.take ?? '',
        last: state.last ?? '',
      };
      const { piles } = await this.referee.call('game_open', rules);
      this.game = { ...rules, piles: piles.join(',') };
      this.opponent.setGame(this.game);
      const position = await this.referee.call('game_view', { moves: state.moves });
      const youFirst = first === '' ? position.history.length % 2 === 0 : first === 'you';
      const nim = game === 'nim' ? rules : {};
      writeForm(this.element, { ...nim, ...form, first: youFirst ? 'you' : 'computer' });
      find('nim-rules').hidden = game !== 'nim';
      this.scene = undefined;
      this.show(position, piles, youFirst);
    });
  }

  private restart(): void {
    const form = readForm(this.element);
    this.open(form.game === 'nim' ? form : { ...form, ...blank(NIM_RULES) }).catch(
      this.problem.show,
    );
  }

  /** Goes to the position that `change` makes of the moves so far. */
  private advance(change: (history: string[], scene: Scene) => string[]): void {
    const task = async () => {
      if (!this.scene) return;
      const { position, fullPiles, youFirst } = this.scene;
      const moves = change(position.history, this.scene).join(' ');
      this.show(await this.referee.call('game_view', { moves }), fullPiles, youFirst);
    };
    this.queue.add(task).catch(this.problem.show);
  }

  /** A move that was meant for a position which has since gone is dropped. */
  private play(move: string, ply: number): void {
    this.advance((history) => (history.length === ply ? [...history, move] : history));
  }

  private playNumber(digit: string): void {
    find('game-table').querySelectorAll<HTMLElement>('.target')[Number(digit) - 1]?.click();
  }

  private undo(): void {
    this.advance((history, scene) => {
      const ply = yourLastPly(scene);
      return ply < 0 ? history : history.slice(0, ply);
    });
  }

  private show(position: Position, fullPiles: number[], youFirst: boolean): void {
    const ply = position.history.length;
    const scene: Scene = {
      position,
      fullPiles,
      youFirst,
      yourTurn: position.outcome === '' && (ply % 2 === 0) === youFirst,
      fresh: ply > (this.scene?.position.history.length ?? ply),
      values: [],
      play: (move) => this.play(move, ply),
    };
    const form = readForm(this.element);
    this.scene = scene;
    this.problem.clear();
    this.draw(scene);
    showCommentary(scene);
    setAttributes(find('game-undo'), { 'aria-disabled': yourLastPly(scene) < 0 });
    find('game-legend').hidden = form.hints === '';
    const first = youFirst ? 'you' : 'computer';
    this.publish({ ...form, ...this.game, first, moves: position.history.join(' ') });
    this.think(scene, form).catch(this.problem.show);
  }

  private draw(scene: Scene): void {
    this.table.fill(scene.position.piles.length > 0 ? drawPiles(scene) : drawBoard(scene));
  }

  private async think(scene: Scene, form: State): Promise<void> {
    this.opponent.interrupt();
    if (scene.position.outcome !== '') await this.review(scene);
    else if (!scene.yourTurn) await this.reply(scene, form);
    else if (form.hints) await this.advise(scene);
  }

  private async reply(scene: Scene, form: State): Promise<void> {
    const [{ move }] = await Promise.all([
      this.opponent.move(scene.position, readLevel(form)),
      pause(),
    ]);
    if (scene === this.scene) scene.play(move);
  }

  private async advise(scene: Scene): Promise<void> {
    find('game-remark').textContent = 'Weighing every move…';
    const [{ values }] = await Promise.all([this.opponent.analyse(scene.position), pause()]);
    if (scene !== this.scene) return;
    this.draw({ ...scene, values, fresh: false });
    const unsolved = values.some(({ outcome }) => outcome === '');
    find('game-remark').textContent = unsolved ? 'Unmarked moves were not solved in time.' : '';
  }

  private async review(scene: Scene): Promise<void> {
    const { mistake } = await this.opponent.review(scene.position);
    if (scene !== this.scene || !mistake) return;
    find('game-remark').textContent = describeMistake(scene, mistake);
  }
}

function pause(): Promise<void> {
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return new Promise((resolve) => setTimeout(resolve, still ? 0 : PAUSE_MS));
}

/** The number of the visitor's last move, from 0; negative if there is none. */
function yourLastPly({ position, youFirst }: Scene): number {
  const last = position.history.length - 1;
  return (last % 2 === 0) === youFirst ? last : last - 1;
}

export const gamesRoom = (publish: (state: State) => void): Room => new GamesRoom(publish);
