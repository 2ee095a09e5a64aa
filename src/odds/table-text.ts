import Table from 'cli-table3';
import Fraction from 'fraction.js';
import { harmless } from '../scenario/harmless.js';

const WIDEST_CELL = 44;

/** A fraction with more digits than this is left to `--json`. */
const LONGEST_FRACTION = 25;

/** Rounded first, since either part alone may be too large for a number. */
export const decimalOf = (fraction: Fraction, places: number): string =>
  fraction.round(places).valueOf().toFixed(places);

/** Never 0% or 100% for what is only nearly so. */
export function percentOf(chance: string): string {
  const share = new Fraction(chance).mul(100);
  const shown = decimalOf(share, 1);
  if (shown === '0.0' && share.gt(0)) return '<0.1%';
  return shown === '100.0' && share.lt(100) ? '>99.9%' : `${shown}%`;
}

export const exactly = (fraction: string, rounded: string): string =>
  fraction.length > LONGEST_FRACTION ? `about ${rounded}` : `${fraction} (${rounded})`;

export const chanceText = (chance: string): string => exactly(chance, percentOf(chance));

/** A cell of several lines is a list of them. A pack's own line breaks and controls stay text. */
export function tableText(head: string[], rows: (string | string[])[][], ruled = false): string {
  const [titles = [], ...cells] = [head, ...rows].map((row) =>
    row.map((cell) => [cell].flat().map(harmless)),
  );
  const isWide = (column: number): boolean =>
    [titles, ...cells].some((row) => row[column]?.some((line) => line.length > WIDEST_CELL));
  const table = new Table({
    head: titles.map((lines) => lines.join('\n')),
    colWidths: head.map((_title, column) => (isWide(column) ? WIDEST_CELL + 2 : null)),
    wordWrap: true,
    style: { head: [], border: [], compact: !ruled },
  });
  table.push(...cells.map((row) => row.map((lines) => lines.join('\n'))));
  return table.toString();
}
