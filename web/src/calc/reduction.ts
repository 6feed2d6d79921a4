/** One statement worked out a step at a time, in a worker of its own. */
import { Engine } from '../engine/engine';
import { fill, find, html, onClick, onWidth, setAttributes } from '../ui/dom';
import { Problem } from '../ui/problem';
import { Queue } from '../ui/queue';
import { count } from '../ui/words';
import type { Expression, Options, Replies } from './replies';
import type { Statement } from './session';
import { drawTree, isLive, labelOf, revealLive } from './tree';

const PLAY_INTERVAL_MS = 800;
const LINES_SHOWN = 4;

/** The expression on one line, with the part that goes next marked. */
function lineOf(expression: Expression): HTMLElement {
  const words = expression.terms.map(labelOf);
  const live = words.filter((_, index) => isLive(expression, index));
  const from = live.length > 0 ? expression.next : words.length;
  const parts = [
    words
      .slice(0, from)
      .map((word) => `${word} `)
      .join(''),
    live.length > 0 && html('mark', {}, live.join(' ')),
    words
      .slice(from + live.length)
      .map((word) => ` ${word}`)
      .join(''),
  ];
  return html('li', {}, html('code', {}, ...(words.length > 0 ? parts : ['…'])));
}

/** The usual notation, with the signs of print; the calculator reads those too. */
function typeset(infix: string): string {
  return infix.replaceAll(' * ', ' × ').replaceAll(' - ', ' − ');
}

export class Reduction {
  private readonly engine = new Engine<Replies>('calc');
  private readonly frame = find('calc-tree');
  private readonly queue = new Queue(find('calc-reduction'));
  private readonly problem = new Problem('calc-step-problem', this.frame);
  /** The steps taken so far. The worker stands at the last, and the page at `place`. */
  private steps: Expression[] = [];
  private place = 0;
  private timer: number | undefined;

  constructor() {
    onClick('calc-back', () => this.byHand(-1));
    onClick('calc-step', () => this.byHand(1));
    onClick('calc-play', () => this.play(this.timer === undefined));
    onWidth(this.frame, () => this.draw());
  }

  /** Starts on a statement, or with none shows nothing. */
  open(options: Options, statement?: Statement): void {
    this.play(false);
    if (this.engine.busy) this.engine.stop();
    this.perform(async () => {
      this.steps = [];
      this.place = 0;
      if (!statement) return;
      await this.engine.call('calc_open', { ...options, saved: statement.saved });
      await this.engine.call('calc_load', { text: statement.source, compact: options.compact });
      await this.engine.call('calc_read');
      this.steps = [await this.engine.call('calc_show')];
    });
  }

  private perform(task: () => Promise<void>): void {
    const performed = this.queue.add(async () => {
      await task();
      this.problem.clear();
      this.draw();
    });
    performed.catch((error: unknown) => {
      this.play(false);
      this.problem.show(error);
    });
  }

  private get finished(): boolean {
    return (this.steps[this.place]?.next ?? -1) < 0;
  }

  private byHand(by: number): void {
    this.play(false);
    this.move(by);
  }

  private move(by: number): void {
    this.perform(async () => {
      if (by > 0 && this.finished) return;
      if (this.place + by === this.steps.length) {
        await this.engine.call('calc_step');
        this.steps.push(await this.engine.call('calc_show'));
      }
      this.place = Math.max(0, this.place + by);
    });
  }

  private play(on: boolean): void {
    const tick = () => {
      if (this.finished) this.play(false);
      else if (!this.engine.busy) this.move(1);
    };
    clearInterval(this.timer);
    this.timer = on ? window.setInterval(tick, PLAY_INTERVAL_MS) : undefined;
    find('calc-play').textContent = on ? 'Pause' : 'Play';
    if (on) this.move(this.finished ? -this.place : 1);
  }

  private draw(): void {
    const step = this.steps[this.place];
    const shown = this.steps.slice(0, this.place + 1).slice(-LINES_SHOWN);
    const why = step ? `${count(step.count, 'term')}: too many to draw.` : 'No expression yet.';
    fill(this.frame, step?.terms.length ? drawTree(step, this.frame) : html('p', {}, why));
    revealLive(this.frame);
    fill(find('calc-steps'), ...shown.map(lineOf));
    setAttributes(find('calc-steps'), { start: this.place + 1 - shown.length });
    find('calc-infix').textContent = typeset(step?.infix ?? '');
    setAttributes(find('calc-back'), { 'aria-disabled': this.place === 0 });
    setAttributes(find('calc-step'), { 'aria-disabled': this.finished });
    setAttributes(find('calc-play'), { 'aria-disabled': this.finished && this.place === 0 });
  }
}
