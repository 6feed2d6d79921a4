/** Places the letters of a menu so that every link is about one unit long. */
import type { Link } from './replies';

export interface Point {
  x: number;
  y: number;
}

export interface Placed {
  points: Map<string, Point>;
  width: number;
  height: number;
}

const ROUNDS = 40;
const TRIES = 10;
/** Between one connected part and the next. */
const GAP = 0.9;

/** How many links away each letter is that `start` can reach. */
function distancesFrom(start: string, links: Link[]): Map<string, number> {
  const distances = new Map([[start, 0]]);
  for (const [letter, distance] of distances) {
    for (const { plain, cipher } of links) {
      const other = plain === letter ? cipher : cipher === letter ? plain : letter;
      if (!distances.has(other)) distances.set(other, distance + 1);
    }
  }
  return distances;
}

/** Stress majorization: moves a letter to where the others, by their distances, would have it. */
function relax(point: Point, distances: Map<string, number>, points: Map<string, Point>): void {
  let [x, y, weights] = [0, 0, 0];
  for (const [letter, wanted] of distances) {
    const other = points.get(letter);
    if (!other || wanted === 0) continue;
    const stretch = wanted / (Math.hypot(point.x - other.x, point.y - other.y) || 1);
    const weight = wanted ** -2;
    x += weight * (other.x + (point.x - other.x) * stretch);
    y += weight * (other.y + (point.y - other.y) * stretch);
    weights += weight;
  }
  Object.assign(point, { x: x / weights, y: y / weights });
}

/** Turns points so that they spread most along the x axis, or if `upright` along the y axis. */
function align(points: Point[], upright: boolean): void {
  const mean = (of: (point: Point) => number) =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [cx, cy] = [mean(({ x }) => x), mean(({ y }) => y)];
  const skew = 2 * mean(({ x, y }) => (x - cx) * (y - cy));
  const spread = mean(({ x, y }) => (x - cx) ** 2 - (y - cy) ** 2);
  const angle = (Math.atan2(skew, spread) + (upright ? Math.PI : 0)) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (const point of points) {
    Object.assign(point, { x: point.x * cos + point.y * sin, y: point.y * cos - point.x * sin });
  }
}

function shift(points: Iterable<Point>, x: number, y: number): void {
  for (const point of points) Object.assign(point, { x: point.x + x, y: point.y + y });
}

/** Moves points against the origin, and measures them. */
function boxed(points: Map<string, Point>): Placed {
  const along = (axis: keyof Point) => [...points.values()].map((point) => point[axis]);
  shift(points.values(), -Math.min(...along('x')), -Math.min(...along('y')));
  return { points, width: Math.max(...along('x')), height: Math.max(...along('y')) };
}

/** Settles the letters from a spiral, of which each `twist` gives another. */
function settle(letters: string[], links: Link[], twist: number): Map<string, Point> {
  const nodes = letters.map((letter, i) => {
    const point = { x: i * Math.cos(i * twist), y: i * Math.sin(i * twist) };
    return { letter, point, distances: distancesFrom(letter, links) };
  });
  const points = new Map(nodes.map(({ letter, point }) => [letter, point]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { point, distances } of nodes) relax(point, distances, points);
  }
  return points;
}

/** How badly the letters, and the numbers halfway along the links, crowd one another. */
function clutter(points: Map<string, Point>, links: Link[]): number {
  const numbers = links.flatMap(({ plain, cipher }) => {
    const [a, b] = [points.get(plain), points.get(cipher)];
    return a && b ? [{ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }] : [];
  });
  const marks = [...points.values(), ...numbers];
  const overlap = (a: Point, b: Point) => Math.max(0, 0.5 - Math.hypot(a.x - b.x, a.y - b.y)) ** 2;
  return marks.reduce((sum, a) => marks.reduce((inner, b) => inner + overlap(a, b), sum), 0);
}

function placePart(letters: string[], links: Link[], maxWidth: number): Placed {
  const tries = Array.from({ length: TRIES }, (_, i) => settle(letters, links, i + 1));
  const points = tries.reduce((a, b) => (clutter(b, links) < clutter(a, links) ? b : a));
  align([...points.values()], false);
  if (boxed(points).width > maxWidth) align([...points.values()], true);
  return boxed(points);
}

function connectedParts(links: Link[]): string[][] {
  const parts: string[][] = [];
  for (const { plain } of links) {
    if (parts.some((part) => part.includes(plain))) continue;
    parts.push([...distancesFrom(plain, links).keys()]);
  }
  return parts.sort((a, b) => b.length - a.length);
}

/** The parts stand side by side, largest first, in rows no wider than `maxWidth`. */
export function placeMenu(links: Link[], maxWidth: number): Placed {
  const points = new Map<string, Point>();
  let [left, top, rowHeight] = [0, 0, 0];
  for (const letters of connectedParts(links)) {
    const part = placePart(letters, links, maxWidth);
    if (left > 0 && left + part.width > maxWidth)
      [left, top, rowHeight] = [0, top + rowHeight + GAP, 0];
    rowHeight = Math.max(rowHeight, part.height);
    shift(part.points.values(), left, top + (rowHeight - part.height) / 2);
    part.points.forEach((point, letter) => points.set(letter, point));
    left += part.width + GAP;
  }
  return boxed(points);
}
