import { sentenceOf } from '../../campaign/sentence.js';
import type { GameEvent } from '../../core/event.js';
import { idField, nameField, type Parsed } from '../../core/fields.js';
import { folded } from '../../core/words.js';

export const filterFields = {
  character: idField.optional().describe('Only what is about this character.'),
  flow: idField.optional().describe('Only what belongs to a flow with this id.'),
  kind: nameField.optional().describe('An event type, such as `move.rolled`, or its first word.'),
  search: nameField.optional().describe('Text that the sentence must hold, in any case.'),
};

export type Filter = Parsed<typeof filterFields> & { session?: number };

/** Whether each part of the filter fits one of these events. Give it only those that the seat may see. */
export function fits(
  { session, character, flow, kind, search }: Filter,
  events: readonly GameEvent[],
): boolean {
  const words = search && folded(search);
  return (
    (session === undefined || events[0]?.session === session) &&
    (!character || events.some(({ characters }) => characters?.some(({ id }) => id === character))) &&
    (!flow || events.some((event) => event.flow === flow)) &&
    (!kind || events.some(({ type }) => type === kind || type.startsWith(`${kind}.`))) &&
    (!words || events.some((event) => folded(sentenceOf(event)).includes(words)))
  );
}
