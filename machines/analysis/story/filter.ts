import { sentenceOf } from '../../campaign/sentence.js';
import type { GameEvent } from '../../core/event.js';
import { idField, nameField, type Parsed } from '../../core/fields.js';
import type { Aims } from './aims.js';
import { searchFor } from './search.js';
import { isTold } from './telling.js';

export const filterFields = {
  character: idField.optional().describe('Only what is about this character, or aimed at them.'),
  flow: idField.optional().describe('Only what belongs to a flow with this id.'),
  kind: nameField.optional().describe('An event type, such as `move.rolled`, or its first word.'),
  search: nameField
    .optional()
    .describe(
      'Words, or their beginnings, that one sentence must hold in any order. Put a phrase in quotes.',
    ),
};

export type Filter = Parsed<typeof filterFields> & { session?: number };

/** Whether each part of the filter fits one of these events. Give it only those that the seat may see. */
export function fits(
  { session, character, flow, kind, search }: Filter,
  events: readonly GameEvent[],
  aims: Aims,
): boolean {
  return (
    (session === undefined || events[0]?.session === session) &&
    (!character || events.some((event) => aims.concerns(event, character))) &&
    (!flow || events.some((event) => event.flow === flow)) &&
    (!kind || events.some(({ type }) => type === kind || type.startsWith(`${kind}.`))) &&
    (!search || events.map(sentenceOf).some(searchFor(search)))
  );
}

/** The events of those deeds of a command that fit. Where these tell nothing, the whole command explains them. */
export function fitting<Event extends GameEvent>(
  { session, search, ...rest }: Filter,
  deeds: readonly Event[][],
  aims: Aims,
): Event[] {
  const all = deeds.flat();
  if (!fits({ session }, all, aims)) return [];
  // A search finds only what the story shows.
  const kept = deeds
    .filter((deed) => fits(rest, deed, aims) && fits({ search }, deed.filter(isTold), aims))
    .flat();
  return kept.length === 0 || kept.some(isTold) ? kept : all;
}
