/** Making and finding elements. Strings only ever become text nodes and attributes, never markup. */

export type Child = Node | string | false | undefined;

/** A name that starts with "--" sets a custom property. False and undefined are left out. */
export type Attributes = Record<string, string | number | boolean | undefined>;

export function setAttributes(element: HTMLElement | SVGElement, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('--')) element.style.setProperty(name, String(value));
    else if (name.startsWith('aria-') && value !== undefined)
      element.setAttribute(name, `${value}`);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : String(value));
  }
}

/** Replaces all that an element holds. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

export function button(attributes: Attributes, act: () => void, ...children: Child[]) {
  const element = html('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', act);
  return element;
}

/** Finds an element of the page by its id, and checks its kind. */
export function find(id: string): HTMLElement;
export function find<Kind extends Element>(id: string, kind: new () => Kind): Kind;
export function find(id: string, kind: new () => Element = HTMLElement): Element {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page lacks #${id}.`);
  return element;
}

export function onClick(id: string, act: () => void): void {
  find(id).addEventListener('click', act);
}

/** Joins the names that apply into a class attribute. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/** Calls `draw` whenever an element's width changes, so that a drawing's letters keep their size. */
export function onWidth(element: Element, draw: () => void): void {
  let width = 0;
  new ResizeObserver(() => {
    if (element.clientWidth === width) return;
    width = element.clientWidth;
    requestAnimationFrame(draw);
  }).observe(element);
}

/** Pixels in sixteenths of a rem, the unit of every drawing. */
export function inUnits(pixels: number): number {
  return (pixels * 16) / parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** A hidden element has no width, and gets that of a small phone. */
export function drawingWidth(element: Element): number {
  return Math.max(280, inUnits(element.clientWidth));
}

/** A lettered disc: the contact, the node and the lamp of every drawing. */
export function disc(x: number, y: number, radius: number, label: string, kind: string) {
  const circle = svg('circle', { cx: x, cy: y, r: radius });
  return svg('g', { class: `disc ${kind}` }, circle, svg('text', { x, y }, label));
}
