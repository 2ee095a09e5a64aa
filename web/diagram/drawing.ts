import type { Box, Size } from './camera';

export interface Marks {
  /** The state to mark and bring into view, as `flow.transitioned` names it. */
  at?: string;
  /** The states that led there, marked more faintly. */
  passed?: readonly string[];
  /** The transitions that can be clicked. */
  ways?: readonly Way[];
}

export interface Way {
  id: string;
  to: string;
  band?: string;
}

export function drawingOf(svg: string): SVGSVGElement {
  const drawing = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  if (!(drawing instanceof SVGSVGElement)) throw new Error('The diagram is not an SVG.');
  // A browser would show the title as a tooltip over all of it.
  drawing.querySelector('title')?.remove();
  // An arrow is too thin to click, so each gets a wide and unseen twin.
  for (const line of drawing.querySelectorAll('g.transition > path')) {
    const twin = document.createElementNS(drawing.namespaceURI, 'path');
    twin.setAttribute('d', line.getAttribute('d') ?? '');
    twin.setAttribute('class', 'reach');
    line.after(twin);
  }
  return drawing;
}

export function sizeOf({ width, height }: SVGSVGElement): Size {
  return { width: width.baseVal.value, height: height.baseVal.value };
}

/** The box of the marked state, in the drawing's own units. */
export function markedBox(drawing: SVGSVGElement): Box | undefined {
  const box = drawing.querySelector('g.at')?.getBoundingClientRect();
  const whole = drawing.getBoundingClientRect();
  const scale = whole.width / sizeOf(drawing).width;
  if (!box || scale === 0) return undefined;
  const [x, y] = [(box.x - whole.x) / scale, (box.y - whole.y) / scale];
  return { x, y, width: box.width / scale, height: box.height / scale };
}

/** A way is taken by its arrow, its band, or the box that it leads to. */
function wayThrough({ dataset }: SVGGElement, ways: readonly Way[]): Way | undefined {
  const arrows = dataset.transition?.split(' ') ?? [];
  return ways.find(
    ({ id, to, band }) => arrows.includes(id) || to === dataset.state || (band && band === dataset.band),
  );
}

export function mark(drawing: SVGSVGElement, { at, passed = [], ways = [] }: Marks): void {
  for (const group of drawing.querySelectorAll('g')) {
    const { state } = group.dataset;
    group.classList.toggle('at', state !== undefined && state === at);
    group.classList.toggle('passed', state !== undefined && state !== at && passed.includes(state));
    const way = wayThrough(group, ways);
    if (way) group.dataset.way = way.id;
    else delete group.dataset.way;
  }
}

export function wayAt(target: EventTarget): string | undefined {
  return target instanceof Element ? target.closest<SVGGElement>('[data-way]')?.dataset.way : undefined;
}
