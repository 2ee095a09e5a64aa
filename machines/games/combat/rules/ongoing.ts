import { z } from 'zod';
import { blowsAt, landAttack } from '../../../common/attack.js';
import { demandEffects, effectSkipped, refuseEffects } from '../../../core/apply-effects.js';
import type { Reading } from '../../../core/game.js';
import { idField } from '../../../core/fields.js';
import { defineFlowEvent } from '../../../core/flow.js';
import { LIMITS } from '../../../core/limits.js';
import { own, sortedValues, without } from '../../../core/records.js';
import { againstRules, type Verdict } from '../../../core/refusal.js';
import { GMS_ONLY } from '../../../core/seat.js';
import type { Table } from '../../../core/table.js';
import { counted, freshId, listed } from '../../../core/words.js';
import { effectNames } from '../events/wording.js';
import { type Fight, type Ongoing, ongoingSchema } from '../state/flow.js';
import { isCarrying, now, secrecyOf } from '../state/intents.js';

const named = { ongoing: idField, name: z.string() };

function changeOngoing(fight: Fight, id: string, change: Partial<Ongoing>): Fight {
  const before = own(fight.ongoing, id);
  return before ? { ...fight, ongoing: { ...fight.ongoing, [id]: { ...before, ...change } } } : fight;
}

const ongoingBegun = defineFlowEvent('combat', {
  type: 'combat.ongoingBegun',
  data: ongoingSchema.pick({
    id: true,
    name: true,
    character: true,
    secret: true,
    upkeep: true,
    rounds: true,
  }).shape,
  about: ({ character }) => (character === undefined ? [] : [character]),
  change: (fight, data) => ({ ...fight, ongoing: { ...fight.ongoing, [data.id]: { ...data, targets: [] } } }),
  sentence: ({ name, rounds, upkeep, character }, nameOf) =>
    `"${name}" takes hold${rounds ? ` for ${counted(rounds, 'round')}` : ''}${upkeep && character ? `, while ${nameOf(character)} keeps it up` : ''}.`,
});

const ongoingArmed = defineFlowEvent('combat', {
  type: 'combat.ongoingArmed',
  telling: () => 'detail',
  data: { ...named, ...ongoingSchema.pick({ targets: true, effects: true }).shape },
  about: ({ targets }) => targets,
  change(fight, { ongoing, targets, effects }) {
    const absent = own(fight.ongoing, ongoing)?.absent?.filter((id) => !targets.includes(id));
    return changeOngoing(fight, ongoing, { targets, effects, absent });
  },
  sentence: ({ name, targets, effects = [] }, nameOf) =>
    `Each round, "${name}" brings ${effectNames(effects) || 'nothing'}${targets.length > 0 ? ` on ${listed(targets.map(nameOf))}` : ''}.`,
});

const ongoingApplied = defineFlowEvent('combat', {
  type: 'combat.ongoingApplied',
  deed: ({ ongoing }) => `ongoing ${ongoing}`,
  data: { ...named, round: z.int(), rounds: z.int().optional(), keptUp: z.boolean() },
  change: (fight, { ongoing, round, rounds }) => changeOngoing(fight, ongoing, { settledIn: round, rounds }),
  sentence: ({ name, keptUp }) => `"${name}" ${keptUp ? 'is kept up' : 'goes on'}.`,
});

const ongoingEnded = defineFlowEvent('combat', {
  type: 'combat.ongoingEnded',
  data: { ...named, why: z.string() },
  change: (fight, { ongoing }) => ({ ...fight, ongoing: without(fight.ongoing, ongoing) }),
  sentence: ({ name, why }) => `"${name}" ends: ${why}.`,
});

export const ongoingEvents = [ongoingBegun, ongoingArmed, ongoingApplied, ongoingEnded];

export const refuseOngoing = ({ ongoing }: Fight): Verdict =>
  Object.keys(ongoing).length < LIMITS.list
    ? undefined
    : againstRules(`A fight holds at most ${LIMITS.list} ongoing effects.`);

export function beginOngoing(
  table: Table,
  fight: Fight,
  { targets, effects, ...open }: Omit<Ongoing, 'id'>,
): void {
  const full = refuseOngoing(now(table, fight));
  if (full) {
    table.record(effectSkipped, { effect: open.name, why: full.detail }, GMS_ONLY);
    return;
  }
  const secrecy = secrecyOf(table.state, open);
  // A secret one leaves the plain id free, or a later one's number would give it away.
  const stem = secrecy ? `${table.nextSeq} ${open.name}` : open.name;
  const id = freshId(stem, 'effect', (made) => Object.hasOwn(now(table, fight).ongoing, made));
  table.record(ongoingBegun, { id, ...open }, secrecy);
  if (effects?.length)
    table.record(ongoingArmed, { ongoing: id, name: open.name, targets, effects }, GMS_ONLY);
  if (isCarrying(fight)) applyOngoing(table, now(table, fight));
}

/** What waited while its target was out of the fight lands on them again. */
export function resumeOngoing(table: Table, fight: Fight, character: string): void {
  for (const { id, name, targets, effects, absent } of sortedValues(fight.ongoing))
    if (absent?.includes(character))
      table.record(ongoingArmed, { ongoing: id, name, targets: [...targets, character], effects }, GMS_ONLY);
}

export function endOngoing(table: Table, ongoing: Ongoing, why: string): void {
  table.record(
    ongoingEnded,
    { ongoing: ongoing.id, name: ongoing.name, why },
    secrecyOf(table.state, ongoing),
  );
}

/** Applies one effect for this round, after its upkeep if it has any. */
export const refuseUpkeep = (reading: Reading, { upkeep = [], character = '' }: Ongoing): Verdict =>
  refuseEffects(reading, upkeep, { to: [character], path: ['upkeep'] });

export function keepUp(table: Table, fight: Fight, ongoing: Ongoing): Verdict {
  const { id, name, character, upkeep, effects = [], targets } = ongoing;
  const rounds = ongoing.rounds === undefined ? undefined : ongoing.rounds - 1;
  return table.before(secrecyOf(table.state, ongoing), () => {
    table.record(ongoingApplied, {
      ongoing: id,
      name,
      round: fight.round,
      rounds,
      keptUp: upkeep !== undefined,
    });
    const to = character === undefined ? [] : [character];
    const refusal = demandEffects(table, upkeep ?? [], { reason: `upkeep of ${name}`, to, path: ['upkeep'] });
    if (refusal) return refusal;
    if (!isWaiting(ongoing))
      landAttack(table, { name, source: character, blows: blowsAt(targets, character), effects });
    if (rounds === 0) endOngoing(table, ongoing, 'its time is up');
    return undefined;
  });
}

const unsettled = (fight: Fight): Ongoing[] =>
  sortedValues(fight.ongoing).filter(({ settledIn }) => settledIn !== fight.round);

export const upkeepDue = (fight: Fight): Ongoing[] => unsettled(fight).filter(({ upkeep }) => upkeep);

const isWaiting = ({ targets, absent = [] }: Ongoing): boolean => targets.length === 0 && absent.length > 0;

/** Applies each effect that needs no upkeep, once a round however often it is asked. */
export function applyOngoing(table: Table, fight: Fight): void {
  for (const ongoing of unsettled(fight).filter((it) => !it.upkeep && !isWaiting(it)))
    keepUp(table, fight, ongoing);
}

export function lapseUnpaid(table: Table, fight: Fight): void {
  for (const ongoing of upkeepDue(fight)) endOngoing(table, ongoing, 'its upkeep was not paid');
}
