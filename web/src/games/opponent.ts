/** All the thinking, in a worker of its own. A new question ends the one before it. */
import { Engine } from '../engine/engine';
import type { Fields } from '../engine/protocol';
import type { Position, Replies } from './replies';

export const LEVELS = ['stupid', 'easy', 'medium', 'smart'] as const;

export type Level = (typeof LEVELS)[number];

/** Longer than the command allows itself, since a phone is slower. */
const MOVE_SECONDS = 5;
const ADVICE_SECONDS = 10;

export class Opponent {
  private readonly engine = new Engine<Replies>('games');
  private game: Fields = {};

  setGame(game: Fields): void {
    this.game = game;
    this.engine.stop();
  }

  interrupt(): void {
    if (this.engine.busy) this.engine.stop();
  }

  move(position: Position, level: Level) {
    return this.ask('game_reply', position, {
      level: LEVELS.indexOf(level),
      seconds: MOVE_SECONDS,
    });
  }

  analyse(position: Position) {
    return this.ask('game_analyse', position, { seconds: ADVICE_SECONDS });
  }

  review(position: Position) {
    return this.ask('game_review', position, { seconds: ADVICE_SECONDS });
  }

  private async ask<Name extends keyof Replies>(name: Name, { history }: Position, more: Fields) {
    this.interrupt();
    if (!this.engine.alive) await this.engine.call('game_open', this.game);
    return this.engine.call(name, { moves: history.join(' '), ...more });
  }
}
