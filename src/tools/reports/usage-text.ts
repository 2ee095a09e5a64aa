import type { Plays, Usage } from '../../../machines/analysis/usage/usage.js';
import { counted } from '../../../machines/core/words.js';
import { bandRows, stepRows, tableOf, whole } from './share-table.js';

export function playsText(plays: readonly Plays[]): string[] {
  return tableOf(
    ['Machine', 'Played'],
    plays.map(({ machine, title, plays: count }) => ({
      key: machine,
      label: `${title} (${machine})`,
      cells: [whole(count)],
    })),
  );
}

export function usageText(usage: Usage): string[] {
  const { title, plays, rolls, bands, options, transitions, warning, unmatched } = usage;
  const opening = `${title}: played ${counted(plays, 'time')}${bands.length > 0 ? `, with ${counted(rolls, 'roll')}` : ''}.`;
  if (plays === 0) return [opening];
  const ways = transitions
    .filter(({ from, to, taken }) => from !== to || taken > 0)
    .map(({ from, to, label, share, ...way }) => ({
      ...way,
      state: from,
      title: label,
      ...(from !== to && { share }),
    }));
  return [
    opening,
    ...(warning === undefined ? [] : [warning]),
    ...tableOf(['Band', 'Rolled', 'Share', 'Expected'], bandRows(bands)),
    ...tableOf(['Option', 'Taken', 'Share', 'If even'], stepRows(options)),
    ...tableOf(['Transition', 'Taken', 'Share', 'Expected'], stepRows(ways)),
    ...(unmatched > 0
      ? [`Steps and picks that only an older pack had, and are left out: ${unmatched}.`]
      : []),
  ];
}
