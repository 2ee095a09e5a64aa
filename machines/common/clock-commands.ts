import { z } from 'zod';
import { defineCommand, type Fields, type Proposal } from '../core/command.js';
import { idField, nameField, OFTEN, textField } from '../core/fields.js';
import type { Moment } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { madeId } from '../core/new-id.js';
import { doing, recording } from '../core/plan.js';
import { own } from '../core/records.js';
import { againstRules, Refusal } from '../core/refusal.js';
import { GM, GMS_ONLY } from '../core/seat.js';
import type { State } from '../core/state.js';
import { freshId, shortened } from '../core/words.js';
import { CLOCKS } from './groups.js';
import { findClock, knownClocks, watchersOf } from './clock.js';
import { clockAdded, clockRemoved, clockRevealed } from './clock-events.js';
import { tickFields, ticking } from './clock-ticking.js';

/**
 * The id that a name gives, if it has Latin letters. A public clock is not numbered past a secret one, since the number
 * would show that there is another.
 */
function idFrom({ clocks }: State, name: string, secret: boolean): string | undefined {
  const isTaken = (id: string): boolean => !!own(clocks, id) && (secret || !own(clocks, id)?.secret);
  return freshId(name, '', () => false) === '' ? undefined : freshId(name, '', isTaken);
}

function* newClocks({ clocks }: State): Iterable<Fields> {
  const example = { name: 'The guards close in', segments: 6 };
  yield example;
  yield { ...example, id: freshId('guards', '', (id) => !!own(clocks, id)) };
}

const add = defineCommand({
  type: 'clock.add',
  summary: 'Start a clock, for a danger that nears or a task that takes a while.',
  by: 'gm',
  group: CLOCKS,
  fields: {
    id: idField.optional().describe('By default, an id is made from the name.'),
    name: nameField,
    segments: z.int().min(1).max(LIMITS.segments).describe('How many ticks fill it.'),
    secret: z.boolean().optional().describe('Only GMs know of it, until it is revealed.').meta(OFTEN),
  },
  check({ state }, { name, segments, secret = false, id = idFrom(state, name, secret) }) {
    const { clocks = {} } = state;
    if (Object.keys(clocks).length >= LIMITS.clocks)
      return againstRules(`A campaign holds at most ${LIMITS.clocks} clocks. Remove one first.`);
    const holder = own(clocks, id ?? '');
    if (holder)
      return againstRules(
        `The ${holder.secret ? 'secret ' : ''}clock "${holder.name}" has the id "${holder.id}". Give this one another name or id.`,
      );
    return doing((table) => {
      const clock = id ?? madeId(table, 'clock', clocks, false);
      table.record(clockAdded, { clock, name, segments, secret }, secret ? GMS_ONLY : undefined);
    });
  },
  propose: ({ state }) => [
    { for: GM, title: 'Start a clock', examples: newClocks(state), suggests: ['segments'] },
  ],
});

const proposeEach = (moment: Moment, verb: string): Proposal[] =>
  knownClocks(moment).map(({ id, name }) => ({
    for: GM,
    title: `${verb} the clock "${name}"`,
    fixed: { clock: id },
  }));

const tick = defineCommand({
  type: 'clock.tick',
  summary: 'Fill segments of a clock, or empty them.',
  by: 'gm',
  group: CLOCKS,
  fields: { ...tickFields, reason: textField.optional() },
  check(moment, { clock: id, by, reason }) {
    const clock = findClock(moment, id);
    return clock instanceof Refusal ? clock : ticking(clock, by, reason && shortened(reason, LIMITS.name));
  },
  propose: (moment) => [
    ...proposeEach(moment, 'Tick').map((one): Proposal => ({
      ...one,
      examples: [{ by: 1 }],
      suggests: true,
    })),
    ...proposeEach(moment, 'Turn back').map((one): Proposal => ({
      ...one,
      key: 'back',
      examples: [{ by: -1 }],
      suggests: true,
    })),
  ],
});

const reveal = defineCommand({
  type: 'clock.reveal',
  summary: 'Show a secret clock to the table, as it now stands.',
  by: 'gm',
  group: CLOCKS,
  fields: { clock: idField },
  check(moment, command) {
    const clock = findClock(moment, command.clock);
    if (clock instanceof Refusal) return clock;
    const { id, secret, ...shown } = clock;
    return secret
      ? recording(clockRevealed, { clock: id, ...shown })
      : againstRules(`The table can see the clock "${clock.name}" already.`);
  },
  propose: (moment) => proposeEach(moment, 'Reveal'),
});

const remove = defineCommand({
  type: 'clock.remove',
  summary: 'Put a clock away, whether or not it is full.',
  by: 'gm',
  group: CLOCKS,
  fields: { clock: idField },
  check(moment, command) {
    const clock = findClock(moment, command.clock);
    if (clock instanceof Refusal) return clock;
    return recording(clockRemoved, { clock: clock.id, name: clock.name }, watchersOf(clock));
  },
  propose: (moment) => proposeEach(moment, 'Remove'),
});

export const clockCommands = [add, tick, reveal, remove];
