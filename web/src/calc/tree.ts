/** An expression as a tree, with the current running through the part to be worked out next. */
import { classes, drawingWidth, inUnits, svg } from '../ui/dom';
import type { Expression, Term } from './replies';

const RADIUS = 19;
const LEVEL = 64;
const GAP = 14;
const CHARACTER = 10.2;
const LONGEST_LABEL = 22;
/** A tree shrinks this far to fit its frame, and then the frame scrolls. */
const SMALLEST_SCALE = 0.62;
const LARGEST_SCALE = 1.25;

interface Node {
  index: number;
  x: number;
  depth: number;
  parent?: Node;
}

export function labelOf({ label }: Term): string {
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
}

function widthOf(term: Term): number {
  return Math.max(2 * RADIUS, labelOf(term).length * CHARACTER + 18);
}

/** Gives each subtree a band of its own, and sets each parent over the middle of its operands. */
function layOut(terms: Term[]): { nodes: Node[]; width: number } {
  const nodes: Node[] = [];
  const place = (index: number, left: number, parent?: Node): number => {
    const term = terms[index];
    if (!term) return left;
    const node: Node = { index, x: left, depth: parent ? parent.depth + 1 : 0, parent };
    const half = (widthOf(term) + GAP) / 2;
    const operands: number[] = [];
    let right = left;
    nodes.push(node);
    for (let next = index + 1; next < term.end; next = terms[next]?.end ?? term.end) {
      right = place(next, right, node);
      operands.push(nodes[next]?.x ?? 0);
    }
    node.x = Math.max(left + half, ((operands[0] ?? 0) + (operands.at(-1) ?? 0)) / 2);
    return Math.max(right, node.x + half);
  };
  return { width: place(0, 0), nodes };
}

const yOf = ({ depth }: Node) => RADIUS + GAP + depth * LEVEL;

function drawBranch(node: Node, parent: Node, live: boolean): SVGElement {
  const [top, bottom] = [yOf(parent), yOf(node)];
  const bends = `${parent.x} ${top + 0.7 * LEVEL} ${node.x} ${bottom - 0.7 * LEVEL}`;
  const d = `M${parent.x} ${top}C${bends} ${node.x} ${bottom}`;
  return svg('path', { d, class: live ? 'current forth' : 'branch', pathLength: 1 });
}

function drawTerm(node: Node, term: Term, kind: string): SVGElement {
  const [width, y] = [widthOf(term), yOf(node)];
  const box = { x: node.x - width / 2, y: y - RADIUS, width, height: 2 * RADIUS, rx: RADIUS };
  const label = svg('text', { x: node.x, y }, labelOf(term));
  return svg(
    'g',
    { class: classes('disc', term.number && 'number', kind) },
    svg('rect', box),
    label,
  );
}

/** Whether a term is part of what the next step replaces. */
export function isLive({ terms, next }: Expression, index: number): boolean {
  return next >= 0 && index >= next && index < (terms[next]?.end ?? 0);
}

/** Scrolls a tree that overflows its frame, and only that, to what is worked out next. */
export function revealLive(frame: Element): void {
  const live = frame.querySelector('.disc.forth')?.getBoundingClientRect();
  if (!live) return;
  const { x, y, width, height } = frame.getBoundingClientRect();
  frame.scrollBy(live.x - x - width / 2, live.y - y - height / 2);
}

export function drawTree(expression: Expression, frame: Element): SVGElement {
  const { terms, next } = expression;
  const { nodes, width } = layOut(terms);
  const height = Math.max(...nodes.map(yOf)) + RADIUS + GAP;
  const fit = Math.min(
    (drawingWidth(frame) - 1) / width,
    (inUnits(frame.clientHeight) - 1) / height,
  );
  const scale = Math.max(SMALLEST_SCALE, Math.min(LARGEST_SCALE, fit));
  const kindOf = (index: number) => {
    if (index === next || (terms.length === 1 && next < 0)) return 'forth';
    return isLive(expression, index) ? 'touched' : '';
  };
  return svg(
    'svg',
    {
      viewBox: `0 0 ${width} ${height}`,
      '--width': `${(width * scale) / 16}rem`,
      role: 'img',
      'aria-label': `The tree of ${terms.map(labelOf).join(' ')}`,
    },
    ...nodes.map((node) => {
      return node.parent && drawBranch(node, node.parent, isLive(expression, node.parent.index));
    }),
    ...terms.map((term, index) => nodes[index] && drawTerm(nodes[index], term, kindOf(index))),
  );
}
