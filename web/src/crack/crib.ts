/** Slides the crib along the ciphertext, showing where it can lie and the menu that it makes there. */
import { classes, drawingWidth, fill, find, html, onClick, onWidth, svg } from '../ui/dom';
import { count } from '../ui/words';
import { describeMenu, drawMenu } from './menu';
import type { Menu, Plan } from './replies';

/** Letters of the ciphertext drawn before the crib, and in all. */
const LEAD = 2;
const SHOWN = 72;

export interface CribActions {
  menuAt(plan: Plan, offset: number): Promise<Menu>;
  fix(offset: number): void;
  fail(error: unknown): void;
}

function drawStrip({ ciphertext, word }: Plan, offset: number): HTMLElement[] {
  const first = Math.max(0, offset - LEAD);
  const letters = ciphertext.slice(first, first + Math.max(SHOWN, word.length + 2 * LEAD));
  return Array.from(letters, (cipher, i) => {
    const plain = word[first + i - offset] ?? '';
    const kind = classes(plain !== '' && 'under', plain === cipher && 'clash');
    const rows = [
      html('small', {}, String(first + i)),
      html('b', {}, cipher),
      html('i', {}, plain),
    ];
    return html('span', { class: kind }, ...rows);
  });
}

/** A tick for every offset at which the crib can lie, over the slider. */
function drawPlaces(places: number[], last: number): SVGElement {
  const d = places.map((offset) => `M${((1000 * offset) / (last || 1)).toFixed(0)} 0v10`);
  const ticks = svg('path', { d: [...new Set(d)].join('') });
  return svg('svg', { viewBox: '0 0 1000 10', preserveAspectRatio: 'none' }, ticks);
}

export class Crib {
  private readonly slider = find('crib-offset', HTMLInputElement);
  private readonly frame = find('crib-menu');
  private plan: Plan | undefined;

  constructor(private readonly actions: CribActions) {
    this.slider.addEventListener('input', () => this.draw());
    onClick('crib-fix', () => actions.fix(this.slider.valueAsNumber));
    onWidth(this.frame, () => this.draw());
  }

  show(plan: Plan | undefined, at?: number): void {
    this.plan = plan?.word && plan.word.length <= plan.ciphertext.length ? plan : undefined;
    find('crib').hidden = !this.plan;
    if (!this.plan) return;
    const { ciphertext, word, places } = this.plan;
    const last = ciphertext.length - word.length;
    this.slider.max = String(last);
    this.slider.value = String(at ?? places[0] ?? 0);
    fill(find('crib-places'), drawPlaces(places, last));
    find('crib-count').textContent =
      `Enigma never turns a letter into itself, so the crib can lie at ` +
      `${places.length.toLocaleString('en')} of ${count(last + 1, 'offset')}.`;
    this.draw();
  }

  private draw(): void {
    const plan = this.plan;
    if (!plan) return;
    const offset = this.slider.valueAsNumber;
    const fits = plan.places.includes(offset);
    fill(find('crib-strip'), ...drawStrip(plan, offset));
    find('crib-fix').hidden = !fits;
    if (fits) {
      this.drawMenu(plan, offset).catch((error: unknown) => this.actions.fail(error));
      return;
    }
    find('crib-verdict').textContent = `Not at ${offset}: a letter would have become itself.`;
    fill(this.frame);
  }

  private async drawMenu(plan: Plan, offset: number): Promise<void> {
    const menu = await this.actions.menuAt(plan, offset);
    if (plan !== this.plan || offset !== this.slider.valueAsNumber) return;
    find('crib-verdict').textContent = `At ${offset} its menu has ${describeMenu(menu)}`;
    fill(this.frame, menu.links.length > 0 && drawMenu(menu, drawingWidth(this.frame)));
  }
}
