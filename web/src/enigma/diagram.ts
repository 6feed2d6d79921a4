/** Every wire of the machine as it stands, with one letter's way to the reflector and back lit. */
import { disc, drawingWidth, fill, find, onWidth, svg } from '../ui/dom';
import { ALPHABET } from './key';
import type { Path, Stage } from './replies';

const TOP = 44;
const PITCH = 16;
const HEIGHT = TOP + 25 * PITCH + 22;
const KEY_MARGIN = 15;
/** A reflector narrower than this goes by its German initials. */
const NARROW = 56;
/** The reflector's share of the width, against 1 for each other part. */
const REFLECTOR_SHARE = 0.8;

const yOf = (letter: string) => TOP + ALPHABET.indexOf(letter) * PITCH;

/** Where the contacts between the parts lie. Edge 0 is at the keys. */
class Layout {
  private readonly step: number;

  constructor(
    readonly width: number,
    readonly parts: number,
    private readonly keysAtLeft: boolean,
  ) {
    this.step = (width - KEY_MARGIN) / (parts - 1 + REFLECTOR_SHARE);
  }

  x(edge: number): number {
    const fromKeys = KEY_MARGIN + edge * this.step;
    return this.keysAtLeft ? fromKeys : this.width - fromKeys;
  }

  /** A wire through a part, from a contact on one edge to a contact on the next. */
  wire(edge: number, from: string, nextEdge: number, to: string): string {
    const middle = this.x((edge + nextEdge) / 2);
    const end = `${this.x(nextEdge)} ${yOf(to)}`;
    return `M${this.x(edge)} ${yOf(from)}C${middle} ${yOf(from)} ${middle} ${yOf(to)} ${end}`;
  }

  /** A wire of the reflector, which swings out the wider the further it goes. */
  loop(from: string, to: string): string {
    const edge = this.parts - 1;
    const span = Math.abs(yOf(to) - yOf(from)) / (25 * PITCH);
    const bend = this.x(edge + REFLECTOR_SHARE * (0.3 + 0.85 * Math.sqrt(span)));
    const end = `${this.x(edge)} ${yOf(to)}`;
    return `M${this.x(edge)} ${yOf(from)}C${bend} ${yOf(from)} ${bend} ${yOf(to)} ${end}`;
  }

  /** A wire of any part, on the way in. */
  inward(stage: Stage, edge: number, from: string, to: string): string {
    return stage.part === 'reflector' ? this.loop(from, to) : this.wire(edge, from, edge + 1, to);
  }
}

function titleOf({ part, name }: Stage): string {
  if (part === 'rotor') return /^\d$/.test(name) ? `Rotor ${name}` : name;
  return { plugs: 'Plugs', entry: 'Entry', reflector: 'Reflector' }[part];
}

function drawPart(layout: Layout, stage: Stage, edge: number): SVGElement {
  const share = stage.part === 'reflector' ? REFLECTOR_SHARE : 1;
  const [near, far] = [layout.x(edge + 0.08), layout.x(edge + share - 0.08)];
  const body = { x: Math.min(near, far), y: TOP - 14, width: Math.abs(far - near) };
  const wires = Array.from(ALPHABET, (from, i) =>
    layout.inward(stage, edge, from, stage.wiring.charAt(i)),
  );
  const title = stage.part === 'reflector' && body.width < NARROW ? 'UKW' : titleOf(stage);
  const contacts = Array.from(ALPHABET, (letter) => `M${layout.x(edge)} ${yOf(letter)}h0`);
  return svg(
    'g',
    { class: `part ${stage.part}-part` },
    svg('rect', { ...body, height: 25 * PITCH + 28, rx: 12 }),
    svg('text', { class: 'title', x: (near + far) / 2, y: 14 }, title),
    svg('path', { class: 'idle', d: wires.join('') }),
    edge > 0 && svg('path', { class: 'contacts', d: contacts.join('') }),
  );
}

/** Joins wires into one stroke, so that the current can run along it. */
function stroke(wires: string[], kind: string): SVGElement {
  const d = wires.join('').replace(/(?!^)M[^C]*/g, '');
  return svg('path', { class: `current ${kind}`, d, pathLength: kind === 'forth' ? 1 : undefined });
}

function drawCurrent(layout: Layout, stages: Stage[]): SVGElement[] {
  const forth = stages.map((stage, edge) => layout.inward(stage, edge, stage.in, stage.out));
  const back = stages
    .slice(0, -1)
    .map((stage, edge) => layout.wire(edge + 1, stage.backIn, edge, stage.backOut));
  const contacts = stages.flatMap((stage, edge) => {
    const radius = edge === 0 ? 12 : 9;
    return [
      disc(layout.x(edge), yOf(stage.backOut), radius, stage.backOut, 'back'),
      disc(layout.x(edge), yOf(stage.in), radius, stage.in, 'forth'),
    ];
  });
  return [stroke(back.reverse(), 'back'), stroke(forth, 'forth'), ...contacts];
}

function drawAlphabet(layout: Layout): SVGElement {
  const x = layout.x(0);
  const letters = Array.from(ALPHABET, (letter) => svg('text', { x, y: yOf(letter) }, letter));
  return svg('g', { class: 'alphabet' }, ...letters);
}

function describe({ key, lamp }: Path, stages: Stage[]): string {
  if (key === '') return 'The wires of the machine, with no key pressed.';
  const step = (stage: Stage, letter: string) => `${titleOf(stage)} gives ${letter}`;
  const forth = stages.map((stage) => step(stage, stage.out));
  const back = stages.slice(0, -1).map((stage) => step(stage, stage.backOut));
  return `Key ${key}: ${[...forth, ...back.reverse()].join(', ')}. Lamp ${lamp}.`;
}

export class Diagram {
  private readonly frame = find('diagram');
  private shown: { path: Path; keysAtLeft: boolean } | undefined;

  constructor() {
    onWidth(this.frame, () => this.draw());
  }

  /** The rotors are drawn in the order of their windows, which decides where the keys are. */
  show(path: Path, keysAtLeft: boolean): void {
    this.shown = { path, keysAtLeft };
    this.draw();
  }

  private draw(): void {
    if (!this.shown) return;
    const { path, keysAtLeft } = this.shown;
    const stages = path.stages.filter(
      ({ part, wiring }) => part !== 'entry' || wiring !== ALPHABET,
    );
    const layout = new Layout(drawingWidth(this.frame), stages.length, keysAtLeft);
    const viewBox = `0 0 ${layout.width} ${HEIGHT}`;
    const drawing = svg(
      'svg',
      { viewBox, role: 'img', 'aria-label': describe(path, stages) },
      ...stages.map((stage, edge) => drawPart(layout, stage, edge)),
      drawAlphabet(layout),
      ...(path.key ? drawCurrent(layout, stages) : []),
    );
    fill(this.frame, drawing);
  }
}
