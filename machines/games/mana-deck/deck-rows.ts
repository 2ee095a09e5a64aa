import { CsvError, parse } from 'csv-parse/sync';
import { folded } from '../../core/words.js';
import { colourOf, isLand } from './cards.js';
import { type Entry, isAside, nameIn } from './deck-line.js';

const DELIMITERS = ['\t', ';', ',', '|'];

/** The rows of a spreadsheet, or none if its quotes do not close. */
function rowsIn(text: string, delimiter: string): string[][] {
  try {
    const rows = parse(text, { delimiter, bom: true, relaxQuotes: true, relaxColumnCount: true });
    return rows.map((cells) => cells.map((cell) => cell.trim().replace(/\s+/g, ' ')));
  } catch (error) {
    if (error instanceof CsvError) return [];
    throw error;
  }
}

function countIn(cell = ''): number | undefined {
  const [, count] = /^[x×]?(\d{1,5})(?:[.,]0{1,2})?[x×]?$/i.exec(cell) ?? [];
  return count === undefined ? undefined : Number(count);
}

/** The titles that each column goes by, the surest first. */
const TITLES = {
  name: ['card name', 'cardname', 'name', 'card', 'land', 'lands', 'colour', 'color'],
  count: ['count', 'quantity', 'qty', 'quantityx', 'amount', 'copies', 'cards', 'number', '#'],
  section: ['board', 'section', 'zone', 'category'],
};

function columnsOf(header: readonly string[]): Partial<Record<keyof typeof TITLES, number>> {
  const titles = header.map((cell) => folded(cell).replace(/[.:]$/, '').replace('_', ' '));
  const find = (known: string[]): number | undefined =>
    known.map((title) => titles.indexOf(title)).find((index) => index >= 0);
  return { name: find(TITLES.name), count: find(TITLES.count), section: find(TITLES.section) };
}

/** A row that is no card, such as a heading, is given back as a line. */
function entriesUnder([header = [], ...rows]: readonly string[][]): (Entry | string)[] | undefined {
  const { name, count, section = -1 } = columnsOf(header);
  if (name === undefined || count === undefined) return undefined;
  return rows
    .filter(
      (cells) => !/^(?:grand )?(?:totals?|sum)\b/i.test(cells.find((cell) => /\p{L}/u.test(cell)) ?? ''),
    )
    .filter((cells) => cells[name] !== header[name])
    .map((cells) => {
      const [card, copies] = [cells[name], countIn(cells[count])];
      if (card && copies !== undefined)
        return { name: nameIn(card), count: copies, aside: isAside(cells[section] ?? '') };
      const text = cells.filter(Boolean).join(' ');
      // A land with no count is not taken for one card.
      return card && colourOf(nameIn(card)) ? { name: text, count: NaN } : text;
    });
}

/** How far down a title and notes may push the header. */
const MOST_ABOVE = 20;

/** A spreadsheet whose header names its columns, with the lines that stand above that. */
export function readTable(
  lines: readonly string[],
): { above: string[]; rows: (Entry | string)[] } | undefined {
  for (const [index, line] of lines.slice(0, MOST_ABOVE).entries()) {
    for (const delimiter of DELIMITERS.filter((one) => line.includes(one))) {
      const isHeader = entriesUnder(rowsIn(line, delimiter));
      const rows = isHeader && entriesUnder(rowsIn(lines.slice(index).join('\n'), delimiter));
      if (rows) return { above: lines.slice(0, index), rows };
    }
  }
  return undefined;
}

/** A row with no header: its count is the one number before the name or, failing that, the cell right after it. */
export function readRow(line: string): Entry | undefined {
  const delimiter = DELIMITERS.find((one) => line.includes(one));
  const cells = (delimiter === undefined ? [] : rowsIn(line, delimiter)).flat().filter(Boolean);
  const at = cells.findIndex((cell) => /\p{L}/u.test(cell) && countIn(cell) === undefined);
  const count = at > 1 ? undefined : countIn(cells[at === 1 ? 0 : 1]);
  const [name, rest] = [nameIn(cells[at] ?? ''), cells.slice(at + 1)];
  const holdsAnother = rest.some((cell) => isLand(cell) && colourOf(cell) !== colourOf(name));
  return at < 0 || count === undefined || holdsAnother
    ? undefined
    : { name, count, aside: rest.some(isAside) };
}
