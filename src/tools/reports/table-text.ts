import Fraction from 'fraction.js';
import { columnsOf, wrapped } from '../../../machines/analysis/diagram/wrap.js';
import { escapeControls } from '../../platform/text/escape-controls.js';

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

/** A pack's own line breaks and controls stay text. */
const linesOf = (cell: string | string[]): string[] =>
  [cell].flat().flatMap((line) => wrapped(escapeControls(line).replaceAll('\t', ' '), WIDEST_CELL));

/**
 * A cell of several lines is a list of them. It is drawn here because cli-table3 measures a whole cell
 * over and over for each of its lines, which takes minutes for a long move's paths.
 */
export function tableText(head: string[], rows: (string | string[])[][], ruled = false): string {
  const grid = [head, ...rows].map((row) => head.map((_title, column) => linesOf(row[column] ?? '')));
  const widths = head.map((_title, column) =>
    grid.flatMap((row) => row[column] ?? []).reduce((widest, line) => Math.max(widest, columnsOf(line)), 0),
  );
  const rule = (left: string, joint: string, right: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(joint) + right;
  const lineAt = (row: string[][], index: number): string => {
    const cells = widths.map((width, column) => {
      const line = row[column]?.[index] ?? '';
      return line + ' '.repeat(width - columnsOf(line));
    });
    return `│ ${cells.join(' │ ')} │`;
  };
  const body = grid.flatMap((row, place) => [
    ...(place === 1 || (ruled && place > 1) ? [rule('├', '┼', '┤')] : []),
    ...Array.from({ length: Math.max(...row.map(({ length }) => length)) }, (_line, index) =>
      lineAt(row, index),
    ),
  ]);
  return [rule('┌', '┬', '┐'), ...body, rule('└', '┴', '┘')].join('\n');
}
