import { z } from 'zod';
import { designOf, readingOf } from '../../../machines/analysis/design.js';
import { describedChart } from '../../../machines/analysis/diagram/describe.js';
import { chartSchema, type Roll } from '../../../machines/analysis/diagram/schema.js';
import { moveOdds, moveOddsSchema } from '../../../machines/analysis/odds/move.js';
import type { Reading } from '../../../machines/core/game.js';
import { Refusal } from '../../../machines/core/refusal.js';
import { movesOf } from '../../../machines/games/moves/pack/library.js';
import { draw } from './drawing.js';
import { checkPack } from '../packs/check-pack.js';
import { prospectOf, prospectSchema, type Versions } from '../packs/prospect.js';
import { withPin } from '../packs/pack-files.js';

const movesSchema = z.array(z.object({ id: z.string(), name: z.string() }));

export const previewSchema = z
  .object({
    ...prospectSchema.shape,
    moves: movesSchema.describe('Those that it adds or alters. None while it has an error.'),
    shown: z
      .object({
        move: z.string(),
        svg: z.string().optional().describe('Absent if the move is too large to lay out.'),
        mermaid: z.string().optional(),
        chart: chartSchema.optional().describe('The diagram as data, with its overview.'),
        odds: moveOddsSchema.optional(),
      })
      .optional()
      .describe('The move that was asked for, or the first if the pack has no such move.'),
  })
  .meta({ id: 'PackPreview', description: 'What a pack would be, if it were installed.' });
export type Preview = z.output<typeof previewSchema>;

export interface PreviewAsked extends Roll {
  text: string;
  move?: string;
  versions: Versions;
}

const touchedSchema = z.object({
  moves: z.array(z.object({ id: z.string() })).default([]),
  alterations: z.array(z.object({ alters: z.string() })).default([]),
});

function unlessRefusal<T>(outcome: T | Refusal): T | undefined {
  return outcome instanceof Refusal ? undefined : outcome;
}

export async function previewOf({ rules, state }: Reading, asked: PreviewAsked): Promise<Preview> {
  const { text, move: wanted, versions, ...roll } = asked;
  const design = designOf(state);
  const checked = checkPack(text, design);
  const prospect = prospectOf({ rules, state }, text, checked, versions);
  const { source, pin } = checked;
  if (!pin) return { ...prospect, moves: [] };

  const reading = readingOf(rules, withPin(design, pin));
  const touched = touchedSchema.parse(source);
  const ids = [...touched.moves.map(({ id }) => id), ...touched.alterations.map(({ alters }) => alters)];
  const moves = movesOf(reading).flatMap(({ id, name }) => (ids.includes(id) ? [{ id, name }] : []));
  const move = (moves.find(({ id }) => id === wanted) ?? moves[0])?.id;
  if (move === undefined) return { ...prospect, moves };

  const drawn = async (format: 'svg' | 'mermaid'): Promise<string | undefined> =>
    unlessRefusal(await draw(reading, { machine: move, format, ...roll }))?.text;
  const chart = unlessRefusal(describedChart(reading, move, roll));
  const odds = unlessRefusal(moveOdds(reading, { move, ...roll }));
  return {
    ...prospect,
    moves,
    shown: { move, svg: await drawn('svg'), mermaid: await drawn('mermaid'), chart, odds },
  };
}
