import { arrowName } from './dot.js';
import { COLOURS } from './palette.js';
import type { Arrow, Box, Picture } from './picture.js';

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function boxAttributes({ kind, id, meaning, stays }: Box): string {
  const staying = stays.length > 0 ? ` data-stays="${escaped(stays.join(' '))}"` : '';
  if (kind === 'aside') return `class="aside"${staying}`;
  if (kind === 'band')
    return `class="band" data-band="${escaped(id)}"${meaning ? ` data-tone="${meaning}"` : ''}`;
  return `class="state ${kind}" data-state="${escaped(id)}"${staying}`;
}

function arrowAttributes({ ways, traffic }: Arrow): string {
  return `class="transition${traffic === 0 ? ' untaken' : ''}" data-transition="${escaped(ways.join(' '))}"`;
}

const COLOUR_NAMES = new Map<string, string>(Object.entries(COLOURS).map(([name, colour]) => [colour, name]));

/**
 * Makes Graphviz's SVG fit to inline in a page: with no ids to collide, and with classes to style and
 * step through it by. Every `<` of a pack's text is escaped by now, so the patterns meet only markup.
 */
export function finishedSvg(drawn: string, { title, boxes, arrows }: Picture): string {
  const groups = new Map([
    ...boxes.map((box) => [box.name, boxAttributes(box)] as const),
    ...arrows.map((arrow, index) => [arrowName(index), arrowAttributes(arrow)] as const),
  ]);
  const size = (_tag: string, width: string, height: string): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" class="diagram" role="img" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" font-family="Arial,Helvetica,Liberation Sans,sans-serif">\n<title>${escaped(title)}</title>`;
  return drawn
    .slice(drawn.indexOf('<svg'))
    .replace(/<!--[^]*?-->\n|<title>[^<]*<\/title>\n/g, '')
    .replace(/<svg width="(\d+)pt" height="(\d+)pt"[^>]*>/, size)
    .replace(
      /<g id="(\w+)" class="\w+"/g,
      (_tag, name: string) => `<g ${groups.get(name) ?? 'class="chart"'}`,
    )
    .replace(
      /<(text|path|polygon|ellipse) ([^>]*?)(?=\/?>)/g,
      (_tag, element: string, attributes: string) => {
        const colour = COLOUR_NAMES.get(/fill="(#\w+)"/.exec(attributes)?.[1] ?? '');
        const kept = attributes.replace(/(xml:space|font-family)="[^"]*" |text-anchor="start" /g, '');
        return `<${element} ${colour ? `class="${colour}" ` : ''}${kept}`;
      },
    );
}
