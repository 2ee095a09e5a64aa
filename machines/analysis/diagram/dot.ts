import { arrowLabel, boxLabel, headLabel } from './dot-label.js';
import { COLOURS, PAINTS } from './palette.js';
import type { Arrow, Box, Picture } from './picture.js';

const OUTLINES: Partial<Record<Box['kind'], string>> = {
  automatic: 'rounded,filled,dashed',
  aside: 'rounded,filled,dotted',
  band: 'filled',
};

function nodeOf(box: Box): string {
  const { tint, ink } = PAINTS[box.kind];
  const outline = `style="${OUTLINES[box.kind] ?? 'rounded,filled'}", penwidth=${box.kind === 'final' ? 2.4 : 1.2}`;
  return `${box.name} [id="${box.name}", ${outline}, color="${ink}", fillcolor="${tint}", label=${boxLabel(box)}]`;
}

export const arrowName = (index: number): string => `a${index}`;

function edgeOf({ from, to, lines, automatic, traffic }: Arrow, index: number): string {
  const shown = traffic === 0 ? lines.map((line) => ({ ...line, tone: 'untaken' as const })) : lines;
  const attributes = [
    `id="${arrowName(index)}"`,
    ...(automatic ? ['style=dashed'] : []),
    ...(traffic === 0 ? [`color="${COLOURS.faded}"`] : []),
    ...(traffic ? [`penwidth=${(1.2 + 3.3 * traffic).toFixed(1)}`] : []),
    ...(lines.length > 0 ? [`label=${arrowLabel(shown)}`] : []),
  ];
  return `${from} -> ${to} [${attributes.join(', ')}]`;
}

export function dotOf(picture: Picture): string {
  const { start, boxes, arrows } = picture;
  const font = 'fontname="Helvetica"';
  const statements = [
    `graph [${font}, bgcolor="${COLOURS.paper}", pad=0.25, nodesep=0.3, ranksep=0.2, labelloc=t, labeljust=l, label=${headLabel(picture)}]`,
    `node [${font}, shape=box, margin="0.14,0.07"]`,
    `edge [${font}, color="${COLOURS.muted}", penwidth=1.2, arrowsize=0.75]`,
    ...boxes.map(nodeOf),
    ...arrows.map(edgeOf),
  ];
  return `digraph {\n${statements.map((statement) => `  ${statement}\n`).join('')}}\n`;
}
