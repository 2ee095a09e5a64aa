import { READING_THE_TOTAL } from '../../../machines/analysis/chart.js';
import type { MachinePath, Paths, PathStep } from '../../../machines/analysis/paths/schema.js';
import { capitalised, counted } from '../../../machines/core/words.js';
import { ONLY_BAND } from '../../../machines/games/moves/pack/band.js';
import { escapeControls } from '../../platform/text/escape-controls.js';
import { chanceText, tableText } from './table-text.js';

const WHO = { gm: 'GM', player: 'Player' };

function stepLines({ by, title, label, picks, trigger }: PathStep): string[] {
  if (picks.length > 0)
    return picks.map((pick) => `${WHO[pick.by]} picks: ${pick.title}${pick.when ? ` (${pick.when})` : ''}`);
  if (!by) return label === '' ? [] : [capitalised(label)];
  const deed = trigger === 'move.narrate' || label === '' ? title : label;
  return [`${WHO[by]}: ${capitalised(deed)}`];
}

const totalAt = ({ steps }: MachinePath): number => steps.findIndex(({ from }) => from === READING_THE_TOTAL);

/** Paths share their beginnings and their ends, so each is told once. */
function partsTable(head: string, parts: PathStep[][], linesOf: (step: PathStep) => string[]): string {
  const rows = parts.map((steps) => {
    const cells = [steps.flatMap(linesOf), steps.flatMap(({ effects }) => effects)];
    return cells.map((lines) => (lines.length > 0 ? lines : ['none']));
  });
  return tableText(
    [head, 'Effects'],
    [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()],
    true,
  );
}

/** The step from the total is labelled with the range, which the heading has. */
function choiceLines(step: PathStep): string[] {
  if (step.from !== READING_THE_TOTAL) return stepLines(step);
  const proviso = /(?:^|, )((?:if|unless|otherwise)\b.*)/.exec(step.label)?.[1];
  return proviso ? [`${capitalised(proviso)}:`] : [];
}

function moveLines({ paths, loops }: Paths): string[] {
  const resolved = paths.filter(({ end }) => end === 'resolved');
  const bands = new Map(resolved.flatMap(({ band }) => (band ? [[band.id, band] as const] : [])));
  const openings = resolved.map((path) => path.steps.slice(0, totalAt(path)));
  const ending = (end: string): number => paths.filter((path) => path.end === end).length;
  const back = [...new Set(loops.map(({ label }) => label))];
  return [
    `${resolved.length} resolved, ${ending('withdrawn')} withdrawn by the player, ${ending('cancelled')} cancelled by the GM.`,
    'Any way to the outcome goes with any way on from it.',
    '',
    partsTable('Ways to the outcome', openings, stepLines),
    ...(back.length > 0 ? [`Steps that lead back: ${back.join('; ')}.`] : []),
    ...[...bands.values()].flatMap(({ id, name, range, chance }) => [
      '',
      escapeControls(
        `${range === ONLY_BAND.range ? 'The outcome' : `On ${range}, ${name}`}: ${chanceText(chance)}`,
      ),
      partsTable(
        'Choices',
        resolved.filter(({ band }) => band?.id === id).map((path) => path.steps.slice(totalAt(path))),
        choiceLines,
      ),
    ]),
  ];
}

function transitionLines({ paths }: Paths): string[] {
  const states = new Map<string, [at: string[], lead: string[], steps: string[]]>();
  for (const { steps } of paths) {
    const last = steps.at(-1);
    if (!last) continue;
    const lead = steps.length > 1 ? steps.slice(0, -1).map(({ trigger }) => trigger) : ['the start'];
    const row = states.get(last.from) ?? [[last.title, `(${last.from})`], lead, []];
    const who = last.by ? `${WHO[last.by]}: ` : '';
    row[2].push(`${who}${last.trigger}${last.to === last.from ? '' : ` > ${last.to}`}`);
    states.set(last.from, row);
  }
  const table = tableText(['At', 'Reached by', 'Then one of'], [...states.values()], true);
  return ['A shortest one through each transition.', table];
}

export function pathsText(found: Paths): string {
  const { title, covers, paths, truncated } = found;
  return [
    escapeControls(`${title}: ${counted(paths.length, 'path')}`),
    ...(covers === 'ways' ? moveLines(found) : transitionLines(found)),
    ...(truncated
      ? ['', 'There are more paths than one answer holds. These are the first of each band.']
      : []),
  ].join('\n');
}
