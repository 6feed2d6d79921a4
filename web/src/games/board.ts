/** Tic-tac-toe and Connect Four: a drawing, under a grid of buttons. */
import { classes, html, svg } from '../ui/dom';
import { CELL, type Position } from './replies';
import { badge, moveButton, type Scene, valueOf } from './scene';

const SIZE = 100;

/** Stones drop from a spare row above the board, which also holds the columns' buttons. */
const headroom = ({ drops }: Position) => (drops ? 1 : 0);

function centreOf(position: Position, cell: number): [number, number] {
  const row = Math.floor(cell / position.columns) + headroom(position);
  return [((cell % position.columns) + 0.5) * SIZE, (row + 0.5) * SIZE];
}

function ownerOf({ youFirst }: Scene, bits: number): 'yours' | 'theirs' | undefined {
  if (!(bits & (CELL.first | CELL.second))) return undefined;
  return Boolean(bits & CELL.first) === youFirst ? 'yours' : 'theirs';
}

function shapeOf({ drops }: Position, bits: number): SVGElement {
  if (drops) return svg('circle', { r: 36 });
  if (bits & CELL.second) return svg('circle', { r: 23, pathLength: 1 });
  return svg('path', { d: 'M-21 -21L21 21M21 -21L-21 21', pathLength: 1 });
}

function drawStone(scene: Scene, bits: number, cell: number): SVGElement | undefined {
  const owner = ownerOf(scene, bits);
  if (!owner) return undefined;
  const [x, y] = centreOf(scene.position, cell);
  const last = Boolean(bits & CELL.last);
  const kind = classes('stone', owner, last && scene.fresh && 'fresh', bits >= CELL.line && 'won');
  const stone = svg(
    'g',
    { class: kind, '--fall': `${SIZE / 2 - y}px` },
    shapeOf(scene.position, bits),
    last && svg('circle', { class: 'last', r: 5, cy: scene.position.drops ? 0 : 38 }),
  );
  return svg('g', { transform: `translate(${x} ${y})` }, stone);
}

function drawFrame(position: Position): SVGElement[] {
  const { columns, rows, cells } = position;
  if (position.drops) {
    const centres = cells.map((_, cell) => centreOf(position, cell));
    return centres.map(([cx, cy]) => svg('circle', { class: 'hole', cx, cy, r: 42 }));
  }
  const lines = (count: number, line: (at: number) => string) =>
    Array.from({ length: count - 1 }, (_, i) => line((i + 1) * SIZE)).join('');
  const down = lines(columns, (x) => `M${x} 8V${rows * SIZE - 8}`);
  const across = lines(rows, (y) => `M8 ${y}H${columns * SIZE - 8}`);
  return [svg('path', { class: 'grid', d: down + across })];
}

/** A wire through the winning stones. Where two lines won at once, the stones' glow must do. */
function drawLine(position: Position): SVGElement | undefined {
  const won = position.cells.flatMap((bits, cell) => (bits & CELL.line ? [cell] : []));
  const steps = new Set(won.slice(1).map((cell, i) => cell - (won[i] ?? 0)));
  if (steps.size !== 1) return undefined;
  const d = `M${won.map((cell) => centreOf(position, cell).join(' ')).join('L')}`;
  return svg('path', { class: 'winning', d, pathLength: 1 });
}

function labelOf(scene: Scene, target: number): string {
  const { columns, cells, drops } = scene.position;
  const say = (bits: number) => {
    const owner = ownerOf(scene, bits);
    return owner && { yours: 'yours', theirs: 'the computer’s' }[owner];
  };
  if (!drops) {
    const name = `${String.fromCharCode(97 + (target % columns))}${Math.floor(target / columns) + 1}`;
    return `${name}, ${say(cells[target] ?? 0) ?? 'empty'}`;
  }
  const column = cells.filter((_, cell) => cell % columns === target).reverse();
  return `Column ${target + 1}, ${column.map(say).filter(Boolean).join(', ') || 'empty'}`;
}

export function drawBoard(scene: Scene): HTMLElement {
  const { position } = scene;
  const height = position.rows + headroom(position);
  const drawing = svg(
    'svg',
    { viewBox: `0 0 ${position.columns * SIZE} ${height * SIZE}`, 'aria-hidden': true },
    ...drawFrame(position),
    ...position.cells.map((bits, cell) => drawStone(scene, bits, cell)),
    drawLine(position),
  );
  const targets = position.targets.map((move, target) => {
    const face = badge(valueOf(scene, move)) ?? html('span', { class: 'name' }, move);
    return moveButton(scene, move, 'target', labelOf(scene, target), face);
  });
  const grid = html('div', { class: 'targets', '--columns': position.columns }, ...targets);
  return html('div', { class: `board ${position.drops ? 'drops' : 'cells'}` }, drawing, grid);
}
