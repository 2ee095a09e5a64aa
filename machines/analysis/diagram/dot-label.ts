import { own } from '../../core/records.js';
import { sum } from '../../core/expression-operations.js';
import { COLOURS, type Paint, paintOf, PAINTS } from './palette.js';
import { type Box, type Line, type Picture, type Tone } from './picture.js';
import { columnsOf, hasWideLetters, wrapped } from './wrap.js';

interface Type {
  size: number;
  colour?: string;
  bold?: boolean;
  bullet?: string;
}

const TYPES: Record<Tone, Type> = {
  name: { size: 24, colour: COLOURS.ink, bold: true },
  heading: { size: 11, bold: true },
  title: { size: 15, colour: COLOURS.ink, bold: true },
  option: { size: 13, colour: COLOURS.ink, bold: true },
  note: { size: 12, colour: COLOURS.muted },
  effect: { size: 12, colour: COLOURS.effect, bullet: '» ' },
  tally: { size: 12, colour: COLOURS.tally, bold: true },
};

/** Graphviz reads `\N` and its like even in an HTML label. */
function escaped(text: string): string {
  return text.replaceAll('\\', '\\\\').replace(/[&<>"[\]]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function inType(text: string, { size, colour, bold }: Type, ink: string = COLOURS.ink): string {
  const words = bold ? `<B>${escaped(text)}</B>` : escaped(text);
  return `<FONT POINT-SIZE="${size}" COLOR="${colour ?? ink}">${words}</FONT>`;
}

const table = (rows: readonly string[], spacing = 0): string =>
  `<TABLE BORDER="0" CELLSPACING="${spacing}" CELLPADDING="0">${rows.map((row) => `<TR>${row}</TR>`).join('')}</TABLE>`;

interface Cell {
  height: number;
  markup: string;
}

/** `width` is in points. Graphviz measures only Latin letters, so others get their room by hand. */
function cells(lines: readonly Line[], width: number, ink?: string): Cell[] {
  return lines.flatMap(({ tone, text, faded, meaning }) => {
    const colour = faded ? COLOURS.faded : meaning && PAINTS[meaning].ink;
    const type = { ...TYPES[tone], ...(colour && { colour }) };
    const height = type.size + 3;
    return wrapped((type.bullet ?? '') + text, Math.round((2.1 * width) / type.size)).map((row) => {
      const room = hasWideLetters(row) ? ` WIDTH="${Math.ceil(columnsOf(row) * type.size * 0.55)}"` : '';
      return { height, markup: `<TD ALIGN="LEFT" HEIGHT="${height}"${room}>${inType(row, type, ink)}</TD>` };
    });
  });
}

const WIDTH = { box: 235, narrow: 140, option: 290, arrow: 150, caption: 900 };

const gap = (height: number): Cell => ({ height, markup: `<TD WIDTH="14" HEIGHT="${height}"></TD>` });
const heightOf = (stack: readonly Cell[]): number => sum(stack.map(({ height }) => height));
const rowsOf = (stack: readonly Cell[]): string[] => stack.map(({ markup }) => markup);

function stacked(blocks: readonly Cell[][], room: number): Cell[][] {
  const stacks: Cell[][] = [];
  for (const block of blocks) {
    const last = stacks.at(-1);
    if (last && heightOf(last) + heightOf(block) <= room) last.push(...block);
    else stacks.push([...block]);
  }
  return stacks;
}

/** A long list of options is set in columns, to keep the page's shape. */
function optionColumns(options: readonly Line[][], columns: number): string {
  const blocks = options.map((lines) => [gap(5), ...cells(lines, columns > 1 ? WIDTH.option : WIDTH.box)]);
  let stacks = stacked(blocks, 0);
  for (let room = heightOf(blocks.flat()) / columns; stacks.length > columns; room *= 1.05)
    stacks = stacked(blocks, room);
  // Graphviz would spread a short column's lines over the height of the tallest.
  const tallest = Math.max(...stacks.map(heightOf));
  const padded = stacks.map((stack) => [...stack, gap(tallest + 1 - heightOf(stack))]);
  return table([padded.map((stack) => `<TD>${table(rowsOf(stack))}</TD>`).join(gap(1).markup)]);
}

export function boxLabel(box: Box, isNarrow = false): string {
  const { lines, options } = box;
  const columns = options.length > 4 ? Math.min(3, Math.ceil(options.length / 3)) : 1;
  const head = rowsOf(cells(lines, isNarrow ? WIDTH.narrow : columns * WIDTH.box, PAINTS[paintOf(box)].ink));
  return `<${table(options.length > 0 ? [...head, `<TD>${optionColumns(options, columns)}</TD>`] : head)}>`;
}

export function arrowLabel(lines: readonly Line[]): string {
  const rows = cells(lines, WIDTH.arrow);
  return `<${table([`<TD CELLPADDING="3">${table(rowsOf(rows))}</TD>`])}>`;
}

const MEANINGS: Record<Exclude<Paint, 'aside'>, string> = {
  player: 'a player acts',
  gm: 'the GM acts',
  everyone: 'everyone acts',
  band: 'an outcome',
  good: 'good',
  mixed: 'mixed',
  bad: 'bad',
  automatic: 'nobody has to act',
  final: 'it is over',
};

function keyOf({ boxes, arrows }: Picture): string {
  const swatches = Object.entries(PAINTS).flatMap(([kind, { tint, ink }]) => {
    const meaning = own(MEANINGS, kind);
    if (!meaning || !boxes.some((box) => paintOf(box) === kind)) return [];
    const words = inType(meaning, TYPES.note, ink);
    return `<TD BORDER="1" CELLPADDING="3" BGCOLOR="${tint}" COLOR="${ink}">${words}</TD>`;
  });
  const signs = [
    ...(arrows.some(({ automatic }) => automatic)
      ? [inType('A dashed arrow is taken by itself.', TYPES.note)]
      : []),
    ...(boxes.some(({ lines, options }) => [lines, ...options].flat().some(({ tone }) => tone === 'effect'))
      ? [inType('» marks an effect.', TYPES.effect)]
      : []),
  ];
  return table([[...swatches, ...signs.map((sign) => `<TD CELLPADDING="3">${sign}</TD>`)].join('')], 4);
}

const TRAFFIC_KEY = 'A thicker arrow was taken more often, and a faded one never.';

/** The title, the captions and the key. */
export function headLabel(picture: Picture): string {
  const name = table(rowsOf(cells([{ tone: 'name', text: picture.title }], WIDTH.caption)));
  const hasTraffic = picture.arrows.some(({ traffic }) => traffic !== undefined);
  const texts = [...picture.captions.map(({ text }) => text), ...(hasTraffic ? [TRAFFIC_KEY] : [])];
  const captions = [{ tone: 'note', text: texts.join(' ') } as const];
  const top = table([`<TD>${name}</TD>${gap(1).markup}<TD>${keyOf(picture)}</TD>`]);
  const below = picture.captions.length > 0 ? cells(captions, WIDTH.caption) : [];
  return `<${table([`<TD>${top}</TD>`, ...rowsOf([...below, gap(4)])])}>`;
}
