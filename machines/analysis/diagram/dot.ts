import { arrowLabel, boxLabel, headLabel } from './dot-label.js';
import { COLOURS, paintOf, PAINTS } from './palette.js';
import { type Arrow, type Box, faded, type Picture } from './picture.js';
import { rowsOf } from './rows.js';

interface Layout {
  rows: string[][];
  ends: string[];
}

const OUTLINES: Partial<Record<Box['kind'], string>> = {
  automatic: 'rounded,filled,dashed',
  aside: 'rounded,filled,dotted',
  band: 'filled',
};

function nodeOf(box: Box, isNarrow?: boolean): string {
  const { tint, ink } = PAINTS[paintOf(box)];
  const outline = `style="${OUTLINES[box.kind] ?? 'rounded,filled'}", penwidth=${box.kind === 'final' ? 2.4 : 1.2}`;
  return `${box.name} [id="${box.name}", ${outline}, color="${ink}", fillcolor="${tint}", label=${boxLabel(box, isNarrow)}]`;
}

export const arrowName = (index: number): string => `a${index}`;

function edgeOf({ from, to, lines, automatic, traffic }: Arrow, index: number, layout: Layout): string {
  const shown = traffic === 0 ? faded(lines) : lines;
  const order = layout.rows.flat();
  // Graphviz lays every edge out downward or to the right, so one that goes back is turned around.
  const goesBack = order.includes(to) && order.indexOf(to) < order.indexOf(from);
  const attributes = [
    `id="${arrowName(index)}"`,
    ...(goesBack ? ['dir=back'] : []),
    // It draws each band's last step down beside the others'.
    ...(layout.ends.includes(to) ? ['weight=2'] : []),
    ...(automatic ? ['style=dashed'] : []),
    ...(traffic === 0 ? [`color="${COLOURS.faded}"`] : []),
    ...(traffic ? [`penwidth=${(1.2 + 3.3 * traffic).toFixed(1)}`] : []),
    ...(lines.length > 0 ? [`label=${arrowLabel(shown)}`] : []),
  ];
  return `${goesBack ? `${to} -> ${from}` : `${from} -> ${to}`} [${attributes.join(', ')}]`;
}

export function dotOf(picture: Picture): string {
  const { boxes, arrows, inLine } = picture;
  const ends = boxes.filter(({ kind }) => kind === 'final').map(({ name }) => name);
  const layout = { rows: inLine ? [boxes.map(({ name }) => name)] : rowsOf(boxes), ends };
  const page = 'pad=0.2, nodesep=0.3, ranksep=0.28, labelloc=t, labeljust=l';
  const statements = [
    `graph [fontname=Arial, bgcolor="${COLOURS.paper}", ${page}, label=${headLabel(picture)}]`,
    'node [fontname=Arial, shape=box, margin="0.14,0.07"]',
    `edge [fontname=Arial, color="${COLOURS.muted}", penwidth=1.2, arrowsize=0.75]`,
    ...boxes.map((box) => nodeOf(box, inLine)),
    ...arrows.map((arrow, index) => edgeOf(arrow, index, layout)),
    ...layout.rows.map((row) => `{ rank=same; ${row.join('; ')} }`),
  ];
  return `digraph {\n${statements.map((statement) => `  ${statement}\n`).join('')}}\n`;
}
