import { z } from 'zod';
import type { EventKind, NameOf, StoryMarks, Versioned } from '../../../core/event.js';
import { idField, objectOf, type Parsed } from '../../../core/fields.js';
import { flowOf, withFlow } from '../../../core/flow.js';
import { type Audience, narrowed } from '../../../core/seat.js';
import type { Table } from '../../../core/table.js';
import { withoutNumber } from '../../../core/words.js';
import type { Fight, Intent } from '../state/flow.js';
import { actorsOf, intentOf, labelOf, secrecyOf } from '../state/intents.js';

const naming = {
  intent: idField,
  character: idField,
  label: z.string().describe('The start of its text.'),
  group: z.literal(true).optional().describe('Several act on it, and `character` is the first of them.'),
};
type Naming = Parsed<typeof naming>;

export const withIntent = (fight: Fight, intent: Intent): Fight => ({
  ...fight,
  intents: { ...fight.intents, [intent.id]: intent },
});

export const withSlots = (fight: Fight, { character }: Intent, reactionSlots: number): Fight => ({
  ...fight,
  combatants: {
    ...fight.combatants,
    [character]: { passed: false, ...fight.combatants[character], reactionSlots },
  },
});

function groupLedBy(leader: string): string {
  const kind = withoutNumber(leader);
  return kind === leader ? `${leader}'s group` : `The ${kind} group`;
}

/** An event that changes one intent and, by `around`, perhaps the fight about it. */
export function defineIntentEvent<S extends z.ZodRawShape>(
  definition: StoryMarks<Parsed<S> & Naming> &
    Versioned<Parsed<S> & Naming> & {
      type: string;
      data: S;
      about?: (data: Parsed<S>) => readonly string[];
      change?: (intent: Intent, data: Parsed<S>) => Intent;
      around?: (fight: Fight, intent: Intent, data: Parsed<S>) => Fight;
      sentence: (told: { who: string; what: string }, data: Parsed<S> & Naming, nameOf: NameOf) => string;
    },
): EventKind<Parsed<S> & Naming> {
  const { about, change, around, sentence, ...rest } = definition;
  return {
    version: 1,
    ...rest,
    data: objectOf(definition.data, naming),
    about: (data) => [data.character, ...(about?.(data) ?? [])],
    evolve(state, data, event) {
      const before = flowOf(state, 'combat', event.flow);
      const intent = change?.(intentOf(before, data.intent), data) ?? intentOf(before, data.intent);
      const fight = withIntent(before, intent);
      return withFlow(state, around?.(fight, intent, data) ?? fight);
    },
    sentence: (data, nameOf) =>
      sentence(
        {
          who: data.group ? groupLedBy(nameOf(data.character)) : nameOf(data.character),
          what: `"${data.label}"`,
        },
        data,
        nameOf,
      ),
  };
}

/** Records an event about an intent, before no more people than may know of that intent. */
export function note<Data>(
  table: Table,
  kind: EventKind<Data & Naming>,
  intent: Intent,
  data: NoInfer<Data>,
  audience?: Audience,
): void {
  const group = actorsOf(intent).length > 1 || undefined;
  const named: Naming = { intent: intent.id, character: intent.character, label: labelOf(intent), group };
  table.record(kind, { ...data, ...named }, narrowed(audience, secrecyOf(table.state, intent)));
}

export const offStack = (fight: Fight, { id }: Intent): Fight => ({
  ...fight,
  stack: fight.stack.filter((other) => other !== id),
});

/** What no longer takes part leaves the stack, and any clash that is still being rolled. */
export function outOfPlay(fight: Fight, intent: Intent): Fight {
  const { collision, ...rest } = offStack(fight, intent);
  const sides = collision?.sides.filter((side) => side.intent !== intent.id) ?? [];
  if (!collision || sides.length < 2) return rest;
  const places = collision.places
    ?.map((place) => place.filter((id) => id !== intent.id))
    .filter(({ length }) => length > 0);
  return { ...rest, collision: { ...collision, sides, places } };
}
