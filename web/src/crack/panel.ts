/** The instrument: the plan, the progress, and what was found. */
import type { Key } from '../enigma/key';
import { readingNotices } from '../enigma/notices';
import { addressOf } from '../ui/address';
import { fill, find, html, setAttributes } from '../ui/dom';
import { capitalised, count, duration, largeNumber, sentence } from '../ui/words';
import { Readout } from './readout';
import type { Plan, Result } from './replies';
import type { Progress } from './search';

const LANGUAGES: Record<string, string | undefined> = {
  en: 'English',
  de: 'German',
  signals: 'wartime German',
};

function machineLink({ key }: Result, { ciphertext }: Plan): string {
  const lost = ciphertext.includes('?') ? '?' : '';
  return addressOf('enigma', { ...key, lost, text: ciphertext });
}

function describeKey(key: Key): HTMLElement[] {
  const parts = Object.entries(key).filter(([, value]) => value !== '');
  return parts.map(([name, value]) =>
    html('div', { 'data-part': name }, html('dt', {}, capitalised(name)), html('dd', {}, value)),
  );
}

function verdict({ word }: Plan, { results: [best], matches }: Progress): string {
  const matched = word === '' ? '' : ` ${count(matches, 'key')} gave the crib.`;
  if (!best) return word === '' ? 'Nothing was found.' : 'The crib was found nowhere.';
  if (!best.convincing) return `Nothing convincing: random letters could do as well.${matched}`;
  return `Convincing: it reads as ${LANGUAGES[best.language] ?? best.language}.${matched}`;
}

export class Panel {
  private readonly readout = new Readout();

  /** Shows what a search would do, or with no plan that none can start. */
  showPlan(plan: Plan | undefined, seconds = 0): void {
    const figures = {
      'crack-attack': plan && capitalised(plan.method),
      'crack-keys': plan && largeNumber(plan.keys),
      'crack-time': plan && capitalised(duration(seconds)),
    };
    for (const [id, text] of Object.entries(figures)) find(id).textContent = text ?? '–';
    const notices = plan ? [...readingNotices(plan.reading), ...plan.notices.map(sentence)] : [];
    find('crack-notices').textContent = notices.join(' ');
    find('crack-found').hidden = true;
    setAttributes(find('crack-go'), { 'aria-disabled': !plan });
    this.readout.show(plan?.ciphertext ?? '', 'dark');
    this.showShare(0, '');
    this.say(plan ? 'Ready.' : 'Nothing to search yet.');
  }

  showRunning(running: boolean): void {
    find('crack-go').textContent = running ? 'Cancel' : 'Crack it';
    find('crack-form', HTMLFieldSetElement).disabled = running;
    if (running) this.say('Searching…');
  }

  showProgress(plan: Plan, { results: [best], share, seconds }: Progress): void {
    this.showShare(share, `at most ${duration((seconds * (1 - share)) / share)} to go`);
    if (!best) return;
    const end = best.wordAt < 0 ? 0 : best.wordAt + plan.word.length;
    this.readout.show(best.plaintext, best.convincing ? 'bright' : 'dim', best.wordAt, end);
  }

  showEnd(plan: Plan, progress: Progress, cancelled: boolean): void {
    const [best, ...others] = progress.results;
    this.showShare(progress.share, `searched in ${progress.seconds.toFixed(2)} s`);
    const kept = best ? ' This is the best so far.' : '';
    this.say(cancelled ? `Cancelled.${kept}` : verdict(plan, progress));
    if (!best) return;
    find('crack-found').hidden = false;
    fill(find('crack-key'), ...describeKey(best.key));
    find('crack-undetermined').textContent =
      best.undetermined && `The message cannot determine: ${best.undetermined}.`;
    find('crack-load').setAttribute('href', machineLink(best, plan));
    const link = (result: Result) =>
      html('li', {}, html('a', { href: machineLink(result, plan) }, result.plaintext.slice(0, 80)));
    fill(find('crack-others'), ...others.map(link));
    find('crack-runners').hidden = others.length === 0;
  }

  private showShare(share: number, remark: string): void {
    const percent = Math.floor(share * 100);
    setAttributes(find('crack-progress'), { 'aria-valuenow': percent, '--share': share });
    find('crack-share').textContent = remark && `${percent}%, ${remark}`;
  }

  private say(text: string): void {
    find('crack-verdict').textContent = text;
  }
}
