/** The statements so far, each with its result or its fault. */
import { button, type Child, fill, find, html, setAttributes } from '../ui/dom';
import { copy } from '../ui/masthead';
import { capitalised, count, sentence } from '../ui/words';
import type { Marked, Outcome, Statement } from './session';

/** Laying out more than this would hold the page up. */
const MOST_ENTRIES = 300;
const MOST_CHARACTERS = 3000;

function showResult(result: string): Child[] {
  if (result.length <= MOST_CHARACTERS) return [html('samp', {}, result)];
  const ends = `${result.slice(0, 120)} … ${result.slice(-40)}`;
  const label = `Copy all ${count(result.length, 'character')}`;
  const copier: HTMLElement = button({ class: 'link' }, () => void copy(result, copier), label);
  return [html('samp', {}, ends), copier];
}

function showFault({ message, hint }: Marked): Child[] {
  const advice = hint.replace('--compact', 'the Compact setting');
  return [
    html('p', { class: 'fault' }, sentence(message)),
    hint !== '' && html('p', { class: 'hint' }, capitalised(advice)),
  ];
}

function showOutcome(outcome: Outcome, { kind }: Statement): Child[] {
  if ('fault' in outcome) return showFault(outcome.fault);
  if ('stopped' in outcome) {
    return [html('p', { class: 'fault' }, `${sentence(outcome.stopped)} Definitions are kept.`)];
  }
  if (kind === 'expression') return showResult(outcome.result);
  return [kind !== 'empty' && html('p', { class: 'hint' }, 'Defined')];
}

export class Tape {
  private readonly list = find('calc-tape');

  constructor(private readonly choose: (statement: Statement) => void) {}

  clear(): void {
    fill(this.list);
  }

  /** Adds a statement that is under way, and returns the function that completes its entry. */
  add(statement: Statement): (outcome: Outcome) => void {
    const source = html('code', {}, statement.source);
    const answer = html('div', { class: 'answer' }, html('p', { class: 'hint' }, 'Working…'));
    const entry: HTMLElement = html('div', { class: 'entry' });
    const select = () => {
      this.mark(entry);
      this.choose(statement);
    };
    const drawn = statement.kind !== 'empty';
    fill(entry, drawn ? button({ title: 'Draw this' }, select, source) : source, answer);
    this.list.append(entry);
    if (this.list.childElementCount > MOST_ENTRIES) this.list.firstElementChild?.remove();
    if (drawn) this.mark(entry);
    return (outcome) => {
      if ('fault' in outcome) {
        const [before, at, after] = outcome.fault.parts;
        fill(source, before, html('mark', {}, at.trim() === '' ? '\u00a0' : at), after);
      }
      fill(answer, ...showOutcome(outcome, statement));
    };
  }

  scrollToEnd(): void {
    this.list.scrollTop = this.list.scrollHeight;
  }

  private mark(entry: HTMLElement): void {
    this.list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    setAttributes(entry, { 'aria-current': true });
  }
}
