import { z } from 'zod';
import { defineEvent } from '../../../core/event.js';
import { idField } from '../../../core/fields.js';
import { defineFlowEvent, flowOf, openedBy, withFlow } from '../../../core/flow.js';
import { keepWhere, mapValues, own, without } from '../../../core/records.js';
import { sheetOf } from '../../../core/sheet.js';
import { counted, stopped, titled } from '../../../core/words.js';
import { budgetOf } from '../state/budget.js';
import { type Combatant, type Fight, type Intent, type Ongoing, trackSchema } from '../state/flow.js';
import { victimsOf } from '../state/intents.js';

export const MACHINE = 'combat-round';

const character = idField;
const aboutCharacter = (data: { character: string }): string[] => [data.character];

export const roundHeading = ({ name, round }: { name?: string; round: number }): string =>
  round === 1 ? `${name ?? 'A fight'}, round 1` : `Round ${round}`;

export const fightStarted = defineEvent({
  type: 'combat.started',
  heading: ({ name }) => roundHeading({ name, round: 1 }),
  data: { name: z.string().optional() },
  evolve: (state, { name }, event) =>
    withFlow(state, {
      ...openedBy(event, MACHINE, 'council'),
      ...{ kind: 'combat', name, round: 1, combatants: {}, departed: {}, intents: {}, lastRound: {} },
      ...{ stack: [], collisions: [], ongoing: {} },
    }),
  sentence: ({ name }) =>
    `A fight breaks out${name ? `: ${stopped(name)}` : '.'} Round 1 opens with the Council.`,
});

function changeCombatant(fight: Fight, id: string, change: Partial<Combatant>): Fight {
  const before = own(fight.combatants, id) ?? { reactionSlots: 0, passed: false };
  return { ...fight, combatants: { ...fight.combatants, [id]: { ...before, ...change } } };
}

function present<T extends { absent?: string[] }>(thing: T, id: string): T {
  return thing.absent?.includes(id)
    ? { ...thing, absent: thing.absent.filter((other) => other !== id) }
    : thing;
}

const absent = <T extends { absent?: string[] }>(thing: T, id: string): T => ({
  ...thing,
  absent: [...(thing.absent ?? []), id],
});

export const combatantJoined = defineFlowEvent('combat', {
  type: 'combat.joined',
  data: { character, reactionSlots: z.int(), late: z.boolean().optional() },
  about: aboutCharacter,
  change: (fight, { character: id, ...combatant }) =>
    changeCombatant(
      {
        ...fight,
        departed: without(fight.departed, id),
        intents: mapValues(fight.intents, (intent) => present(intent, id)),
        lastRound: mapValues(fight.lastRound, (intent) => present(intent, id)),
      },
      id,
      combatant,
    ),
  sentence: (data, nameOf) => `${nameOf(data.character)} joins the fight.`,
});

export const slotsCounted = defineFlowEvent('combat', {
  type: 'combat.slotsCounted',
  telling: () => 'bookkeeping',
  data: { character, reactionSlots: z.int() },
  about: aboutCharacter,
  change: (fight, { character: id, reactionSlots }) => changeCombatant(fight, id, { reactionSlots }),
  sentence: (data, nameOf) =>
    `${nameOf(data.character)} has ${counted(data.reactionSlots, 'Reaction Slot')}.`,
});

const spared = (ongoing: Ongoing, id: string): Ongoing => ({
  ...ongoing,
  targets: ongoing.targets.filter((target) => target !== id),
});

export const combatantLeft = defineFlowEvent('combat', {
  type: 'combat.left',
  data: { character },
  about: aboutCharacter,
  change: (fight, { character: id }) => ({
    ...fight,
    combatants: without(fight.combatants, id),
    intents: mapValues(fight.intents, (intent) =>
      victimsOf(intent).includes(id) ? absent(intent, id) : intent,
    ),
    ongoing: mapValues(fight.ongoing, (it) => (it.targets.includes(id) ? absent(spared(it, id), id) : it)),
    departed: { ...fight.departed, ...keepWhere(fight.combatants, (_combatant, key) => key === id) },
    lastRound: mapValues(
      keepWhere(fight.lastRound, (intent) => intent.character !== id || intent.members !== undefined),
      (intent) => (victimsOf(intent).includes(id) ? absent(intent, id) : intent),
    ),
  }),
  sentence: (data, nameOf) => `${nameOf(data.character)} is out of the fight.`,
});

/** The character is leaving the campaign, after which nothing would say that their intents were hidden. */
export const combatantForgotten = defineFlowEvent('combat', {
  type: 'combat.forgotten',
  telling: () => 'detail',
  data: { character },
  about: aboutCharacter,
  change(fight, { character: id }) {
    const rid = (intents: Fight['intents']): Fight['intents'] => {
      const handedOn = mapValues(intents, (intent) => {
        const members = intent.members?.filter((member) => member !== id);
        const heir = intent.character === id ? members?.[0] : undefined;
        return {
          ...present(intent, id),
          members,
          character: heir ?? intent.character,
          targets: intent.targets.filter((target) => target !== id),
        };
      });
      return keepWhere(handedOn, (intent) => intent.character !== id);
    };
    return {
      ...fight,
      ongoing: mapValues(fight.ongoing, (it) => present(spared(it, id), id)),
      intents: rid(fight.intents),
      lastRound: rid(fight.lastRound),
      departed: without(fight.departed, id),
    };
  },
  sentence: (data, nameOf) => `The fight keeps no more of ${nameOf(data.character)}.`,
});

export const combatantPassed = defineFlowEvent('combat', {
  type: 'combat.passed',
  telling: () => 'detail',
  data: { character },
  about: aboutCharacter,
  change: (fight, data) => changeCombatant(fight, data.character, { passed: true }),
  sentence: (data, nameOf) => `${nameOf(data.character)} passes.`,
});

export const combatantPerceived = defineFlowEvent('combat', {
  type: 'combat.perceived',
  data: { character, text: z.string() },
  about: aboutCharacter,
  change: (fight, data) => changeCombatant(fight, data.character, { perceived: data.text }),
  sentence: (data, nameOf) => `What the others notice of ${nameOf(data.character)}: ${stopped(data.text)}`,
});

export const sceneRead = defineEvent({
  type: 'combat.councilClosed',
  telling: () => 'detail',
  data: {},
  sentence: () => 'The Council is over, and the GM reads the scene.',
});

export const trackOpened = defineFlowEvent('combat', {
  type: 'combat.trackOpened',
  telling: () => 'detail',
  data: { track: trackSchema },
  change: (fight, { track }) => ({ ...fight, track }),
  sentence: ({ track }) => `The ${titled(track)} track opens.`,
});

export const paceSet = defineFlowEvent('combat', {
  type: 'combat.paced',
  telling: () => 'bookkeeping',
  data: { autoAdvance: z.boolean() },
  change: (fight, { autoAdvance }) => ({ ...fight, autoAdvance }),
  sentence: ({ autoAdvance }) =>
    `For this round, ${autoAdvance ? 'each track closes by itself' : 'the GM closes each track'}.`,
});

export const roundCarried = defineFlowEvent('combat', {
  type: 'combat.carried',
  telling: () => 'detail',
  data: { round: z.int() },
  change: ({ track, ...fight }) => fight,
  sentence: ({ round }) => `Round ${round} is resolved, and what lasts is carried forward.`,
});

function carriedOn({ outcome, rank, defences, tooLate, rounds = 1, ...intent }: Intent): Intent {
  return { ...intent, status: 'committed', rounds: rounds - 1, after: [], against: undefined };
}

export const roundOpened = defineEvent({
  type: 'combat.roundOpened',
  telling: () => 'headline',
  heading: roundHeading,
  data: { round: z.int() },
  evolve(state, { round }, event) {
    const { autoAdvance, ...fight } = flowOf(state, 'combat', event.flow);
    const fresh = (id: string): Combatant => ({
      reactionSlots: budgetOf(sheetOf(state, id)).reactionSlots,
      passed: false,
    });
    return withFlow(state, {
      ...fight,
      round,
      combatants: mapValues(fight.combatants, (_combatant, id) => fresh(id)),
      departed: {},
      intents: mapValues(
        keepWhere(fight.intents, ({ outcome }) => outcome === 'continued'),
        carriedOn,
      ),
      lastRound: keepWhere(
        fight.intents,
        ({ reaction, rounds, lasts, outcome }) =>
          !reaction && !rounds && !lasts && (outcome === 'done' || outcome === 'failed'),
      ),
      collisions: [],
    });
  },
  sentence: ({ round }) => `Round ${round} opens with the Council.`,
});

export const roundEvents = [
  ...[fightStarted, combatantJoined, combatantLeft, combatantForgotten, combatantPassed, combatantPerceived],
  ...[sceneRead, trackOpened, paceSet, roundCarried, roundOpened, slotsCounted],
];
