import { own } from '../../core/records.js';
import { COLOURS, PAINTS } from './palette.js';
import { type Box, type Line, type Picture, type Role, type Tone } from './picture.js';
import { columnsOf, hasWideLetters, wrapped } from './wrap.js';

interface Type {
  size: number;
  colour?: string;
  bold?: boolean;
  bullet?: string;
}

const TYPES: Record<Tone, Type> = {
  heading: { size: 11, bold: true },
  title: { size: 15, colour: COLOURS.ink, bold: true },
  option: { size: 13, colour: COLOURS.ink, bold: true },
  note: { size: 12, colour: COLOURS.muted },
  effect: { size: 12, colour: COLOURS.effect, bullet: '» ' },
  tally: { size: 12, colour: COLOURS.tally, bold: true },
  untaken: { size: 12, colour: COLOURS.faded },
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

/** `width` is in points. Graphviz measures only Latin letters, so others get their room by hand. */
function cells(lines: readonly Line[], width: number, ink?: string): string[] {
  return lines.flatMap(({ tone, text }) => {
    const type = TYPES[tone];
    return wrapped((type.bullet ?? '') + text, Math.round((2 * width) / type.size)).map((row) => {
      const room = hasWideLetters(row) ? ` WIDTH="${Math.ceil(columnsOf(row) * type.size * 0.55)}"` : '';
      return `<TD ALIGN="LEFT" HEIGHT="${type.size + 3}"${room}>${inType(row, type, ink)}</TD>`;
    });
  });
}

const WIDTH = { box: 220, option: 250, arrow: 130, caption: 900 };
const GAP = '<TD WIDTH="14" HEIGHT="6"></TD>';

/** A long list of options is set in columns, to keep the page's shape. */
function optionColumns(options: readonly Line[][]): { row: string; columns: number } {
  const columns = Math.min(3, Math.ceil(options.length / 3));
  const blocks = options.map((lines) => [GAP, ...cells(lines, WIDTH.option)]);
  const height = blocks.flat().length / columns;
  const stacks: string[][] = Array.from({ length: columns }, () => []);
  let above = 0;
  for (const block of blocks) {
    stacks[Math.floor((above + block.length / 2) / height)]?.push(...block);
    above += block.length;
  }
  const filled = stacks.filter((stack) => stack.length > 0);
  return {
    row: filled.map((stack) => `<TD VALIGN="TOP" ALIGN="LEFT">${table(stack)}</TD>`).join(GAP),
    columns,
  };
}

export function boxLabel({ kind, lines, options }: Box): string {
  const { ink } = PAINTS[kind];
  if (options.length === 0) return `<${table(cells(lines, WIDTH.box, ink))}>`;
  const { row, columns } = optionColumns(options);
  return `<${table([...cells(lines, columns * WIDTH.option, ink), `<TD>${table([row])}</TD>`])}>`;
}

export function arrowLabel(lines: readonly Line[]): string {
  const rows = lines.flatMap((line) => cells([line], line.tone === 'tally' ? WIDTH.box : WIDTH.arrow));
  return `<${table([`<TD CELLPADDING="3">${table(rows)}</TD>`])}>`;
}

const MEANINGS: Record<Role, string> = {
  player: 'a player acts',
  gm: 'the GM acts',
  everyone: 'everyone acts',
  automatic: 'nobody has to act',
  final: 'it is over',
};

function keyOf({ boxes, arrows }: Picture): string {
  const swatches = Object.entries(PAINTS).flatMap(([kind, { tint, ink }]) => {
    const meaning = own(MEANINGS, kind);
    if (!meaning || !boxes.some((box) => box.kind === kind)) return [];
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

/** The title, the captions and the key. */
export function headLabel(picture: Picture): string {
  const title = wrapped(picture.title, 60).map(
    (row) => `<TD ALIGN="LEFT" HEIGHT="30">${inType(row, { size: 24, bold: true })}</TD>`,
  );
  return `<${table([...title, ...cells(picture.captions, WIDTH.caption), `<TD>${keyOf(picture)}</TD>`, GAP])}>`;
}
