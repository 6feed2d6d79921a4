/** A crib's menu: its letters, joined wherever the machine turned one into the other. */
import { disc, svg } from '../ui/dom';
import { count } from '../ui/words';
import { placeMenu, type Point } from './menu-layout';
import type { Link, Menu } from './replies';

const MARGIN = 26;
const RADIUS = 15;
/** Links are this long, and up to twice that across a wide frame. */
const LINK = 64;
/** How far apart two links between the same letters bow. */
const BOW = 40;

const endsOf = ({ plain, cipher }: Link) => [plain, cipher].sort().join('');

function drawLink(link: Link, links: Link[], pointOf: (letter: string) => Point): SVGElement {
  const ends = endsOf(link);
  const [a, b] = [pointOf(ends.charAt(0)), pointOf(ends.charAt(1))];
  const twins = links.filter((other) => endsOf(other) === ends);
  const bow =
    (BOW * (twins.indexOf(link) - (twins.length - 1) / 2)) / Math.hypot(b.x - a.x, b.y - a.y);
  const bowed = (share: number) => ({
    x: (a.x + b.x) / 2 + (a.y - b.y) * bow * share,
    y: (a.y + b.y) / 2 + (b.x - a.x) * bow * share,
  });
  const d = `M${a.x} ${a.y}Q${bowed(1).x} ${bowed(1).y} ${b.x} ${b.y}`;
  const kind = link.closesLoop ? 'current back' : link.main ? 'current forth' : 'branch';
  return svg(
    'g',
    {},
    svg('path', { d, class: kind }),
    svg('text', { ...bowed(0.5), class: 'offset' }, String(link.offset)),
  );
}

export function describeMenu({ letters, loops, testLetter, weak }: Menu): string {
  const size = `${count(letters, 'letter')} and ${count(loops, 'loop')}`;
  if (weak) return `${size}: too weak for a bombe, which would stop almost everywhere.`;
  return `${size}. The bombe guesses the plug of ${testLetter}; every loop must then agree.`;
}

export function drawMenu(menu: Menu, frameWidth: number): SVGElement {
  const room = frameWidth - 2 * MARGIN;
  const { points, width, height } = placeMenu(menu.links, room / LINK);
  const unit = Math.max(LINK, Math.min(2 * LINK, room / width));
  const rise = Math.sqrt(LINK * unit);
  const fullWidth = Math.max(frameWidth, width * unit + 2 * MARGIN);
  const pointOf = (letter: string) => {
    const { x, y } = points.get(letter) ?? { x: 0, y: 0 };
    return { x: fullWidth / 2 + (x - width / 2) * unit, y: MARGIN + y * rise };
  };
  const drawLetter = (letter: string) => {
    const { x, y } = pointOf(letter);
    const main = menu.links.some((link) => link.main && endsOf(link).includes(letter));
    return disc(x, y, RADIUS, letter, letter === menu.testLetter ? 'forth' : main ? 'touched' : '');
  };
  const spoken = menu.links.map(
    ({ plain, cipher, offset }) => `${plain} to ${cipher} at ${offset}`,
  );
  return svg(
    'svg',
    {
      viewBox: `0 0 ${fullWidth} ${height * rise + 2 * MARGIN}`,
      role: 'img',
      'aria-label': `The menu: ${spoken.join(', ')}`,
    },
    ...menu.links.map((link) => drawLink(link, menu.links, pointOf)),
    ...Array.from(points.keys(), drawLetter),
  );
}
