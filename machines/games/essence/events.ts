import { z } from 'zod';
import { sourceSchema } from '../../core/dice.js';
import { defineEvent } from '../../core/event.js';
import { idField } from '../../core/fields.js';
import { defineFlowEvent, openedBy, withFlow } from '../../core/flow.js';
import { counted, listed, stopped } from '../../core/words.js';
import type { Battle } from './flow.js';

export const MACHINE = 'essence-round';

const character = idField;
const about = (data: { character: string }): string[] => [data.character];

const NEW_ROUND = { attuned: [], commanded: [], activated: [], ready: [] };

export const roundHeading = ({ round }: { round: number }): string =>
  round === 1 ? 'A battle' : `Round ${round} of the battle`;

export const battleStarted = defineEvent({
  type: 'essence.started',
  data: {},
  evolve: (state, _data, event) =>
    withFlow(state, {
      ...openedBy(event, MACHINE, 'commandPhase'),
      kind: 'essence',
      round: 1,
      warriors: [],
      incantations: [],
      incanted: [],
      ...NEW_ROUND,
    }),
  heading: () => roundHeading({ round: 1 }),
  sentence: () => 'A battle begins, with the Command Phase of round 1.',
});

export const warriorJoined = defineFlowEvent('essence', {
  type: 'essence.joined',
  data: { character },
  about,
  change: (battle, data) => ({ ...battle, warriors: [...battle.warriors, data.character] }),
  telling: () => 'detail',
  sentence: (data, nameOf) => `${nameOf(data.character)} takes the field.`,
});

export const warriorLeft = defineFlowEvent('essence', {
  type: 'essence.left',
  data: { character },
  about,
  change: (battle, data) => ({ ...battle, warriors: battle.warriors.filter((id) => id !== data.character) }),
  sentence: (data, nameOf) => `${nameOf(data.character)} leaves the field.`,
});

export const casterAttuned = defineFlowEvent('essence', {
  type: 'essence.attuned',
  data: {
    character,
    dice: z.array(z.int()),
    source: sourceSchema,
    needs: z.int().describe('The highest face that counts.'),
    successes: z.int(),
  },
  about,
  change: (battle, data) => ({ ...battle, attuned: [...battle.attuned, data.character] }),
  telling: () => 'headline',
  sentence: (data, nameOf) =>
    `${nameOf(data.character)} attunes: ${data.dice.join(', ')}, needing ${data.needs} or less, for ${counted(data.successes, 'success', 'successes')}.`,
});

export const abilityUsed = defineFlowEvent('essence', {
  type: 'essence.commanded',
  data: { character, text: z.string() },
  about,
  change: (battle, data) => ({ ...battle, commanded: [...battle.commanded, data.character] }),
  sentence: (data, nameOf) => `${nameOf(data.character)} uses a Command Ability: ${stopped(data.text)}`,
});

const castData = {
  character,
  spell: idField,
  name: z.string(),
  spellType: z.enum(['commandAbility', 'incantation', 'uniqueAction']),
  criteria: z.string().optional(),
  distance: z.number().optional(),
};

const AS_WHAT = {
  commandAbility: 'a Command Ability',
  incantation: 'an Incantation',
  uniqueAction: 'a Unique Action',
};

export const spellCast = defineFlowEvent('essence', {
  type: 'essence.spellCast',
  data: castData,
  about,
  change(battle, { spellType, spell, name, character: caster }) {
    if (spellType === 'commandAbility') return { ...battle, commanded: [...battle.commanded, caster] };
    if (spellType === 'uniqueAction') return { ...battle, action: { text: name, spell } };
    const cast = { spell, name, character: caster };
    return { ...battle, incantations: [...battle.incantations, cast], incanted: [...battle.incanted, cast] };
  },
  telling: () => 'headline',
  sentence({ character: caster, name, spellType, criteria, distance }, nameOf) {
    const range = distance === undefined ? '' : `, at a distance of ${distance}`;
    return `${nameOf(caster)} casts ${name} as ${AS_WHAT[spellType]}${range}${criteria ? `, its criteria being met: ${stopped(criteria)}` : '.'}`;
  },
});

export const warriorReady = defineFlowEvent('essence', {
  type: 'essence.readied',
  data: { character },
  about,
  change: (battle, data) => ({ ...battle, ready: [...battle.ready, data.character] }),
  telling: () => 'detail',
  sentence: (data, nameOf) => `${nameOf(data.character)} is ready to go on.`,
});

export const activationsOpened = defineFlowEvent('essence', {
  type: 'essence.activationsOpened',
  data: {},
  change: (battle) => ({ ...battle, ready: [] }),
  telling: () => 'detail',
  sentence: () => 'The Command Phase is over, and Activations begin.',
});

export const warriorActivated = defineFlowEvent('essence', {
  type: 'essence.activated',
  data: { character },
  about,
  change: (battle, data) => ({
    ...battle,
    ready: [],
    active: data.character,
    activated: [...new Set([...battle.activated, data.character])],
  }),
  sentence: (data, nameOf) => `${nameOf(data.character)} activates.`,
});

export const actionBegun = defineFlowEvent('essence', {
  type: 'essence.actionBegun',
  data: { character, text: z.string() },
  about,
  change: (battle, { text }) => ({ ...battle, action: { text } }),
  sentence: (data, nameOf) => `${nameOf(data.character)} takes an Action: ${stopped(data.text)}`,
});

const idle = ({ action, ...battle }: Battle): Battle => ({ ...battle, incantations: [] });

export const actionEnded = defineFlowEvent('essence', {
  type: 'essence.actionEnded',
  data: {
    ended: z
      .array(z.string())
      .describe('The Incantations that end with it, of casters who are not hidden or veiled.'),
  },
  change: idle,
  telling: () => 'detail',
  sentence: ({ ended }) => `The Action ends${ended.length > 0 ? `, and with it ${listed(ended)}` : ''}.`,
});

export const activationEnded = defineFlowEvent('essence', {
  type: 'essence.activationEnded',
  data: {
    lapsed: z
      .array(z.string())
      .describe('The Incantations that no Action followed, of casters who are not hidden or veiled.'),
  },
  change: ({ active, ...battle }) => ({ ...idle(battle), incanted: [] }),
  telling: () => 'detail',
  sentence: ({ lapsed }) =>
    `The Activation ends${lapsed.length > 0 ? `, with no Action left for ${listed(lapsed)}` : ''}.`,
});

export const roundOpened = defineFlowEvent('essence', {
  type: 'essence.roundOpened',
  data: { round: z.int() },
  change: (battle, { round }) => ({ ...battle, round, ...NEW_ROUND }),
  heading: roundHeading,
  sentence: ({ round }) => `Round ${round} opens with the Command Phase.`,
});

export const battleEvents = [
  ...[battleStarted, warriorJoined, warriorLeft, casterAttuned, abilityUsed, spellCast, warriorReady],
  ...[activationsOpened, warriorActivated, actionBegun, actionEnded, activationEnded, roundOpened],
];
