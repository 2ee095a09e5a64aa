import CliTable from 'cli-table3';
import type { BandUsage, OptionUsage } from '../../../machines/analysis/usage/usage.js';
import { escapeControls } from '../../platform/text/escape-controls.js';

/** A line of a table. One with no cells heads those below it. */
export interface Row {
  /** Tells it apart from other rows of the same label. */
  key: string;
  label: string;
  cells?: string[];
}

export const whole = (count: number): string => count.toLocaleString('en');

export const percent = (share: number | undefined): string =>
  share === undefined ? '' : `${(100 * share).toFixed(1)}%`;

type Share = Pick<BandUsage, 'taken' | 'expected' | 'odds'> & { share?: number };

function shareCells({ taken, share, expected, odds }: Share): string[] {
  return [whole(taken), percent(share), percent(expected) + (odds ? ` (${odds})` : '')];
}

export function bandRows(bands: readonly BandUsage[]): Row[] {
  return bands.map((band) => ({
    key: band.id,
    label: band.range === band.label ? `${band.range}: ${band.name}` : `${band.name} (${band.range})`,
    cells: shareCells(band),
  }));
}

/** Options or transitions, under the steps that they belong to. */
export function stepRows(ways: readonly (Omit<OptionUsage, 'share'> & Share)[]): Row[] {
  return ways.flatMap((way, index) => [
    ...(way.state === ways[index - 1]?.state ? [] : [{ key: way.state, label: way.step }]),
    { key: `${way.state}:${way.id}`, label: `  ${way.title}`, cells: shareCells(way) },
  ]);
}

/** Words on the left, and numbers to the right. With no rows there is no table. */
export function tableOf(head: readonly string[], rows: readonly Row[]): string[] {
  if (rows.length === 0) return [];
  const table = new CliTable({
    head: head.map(escapeControls),
    colAligns: head.map((_title, index) => (index === 0 ? 'left' : 'right')),
    style: { head: [], border: [], compact: true },
  });
  for (const { label, cells = head.slice(1).map(() => '') } of rows)
    table.push([escapeControls(label).replaceAll('\t', ' '), ...cells]);
  return table.toString().split('\n');
}
