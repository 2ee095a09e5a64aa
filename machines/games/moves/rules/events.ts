import { z } from 'zod';
import { raisedSchema } from '../../../common/defence.js';
import { effectSchema } from '../../../core/effect.js';
import { defineEvent } from '../../../core/event.js';
import { idField } from '../../../core/fields.js';
import { defineFlowEvent, openedBy, withFlow } from '../../../core/flow.js';
import { listed, signed, stopped, titled } from '../../../core/words.js';
import {
  concernSchema,
  declared,
  hostedSchema,
  modifierSchema,
  pickSchema,
  pinned,
  rolled,
  targetsOf,
  valuesField,
} from './flow.js';
import { pickText, rollText, rulingText, saying } from './wording.js';

const character = idField;
const aboutCharacter = (data: { character: string }): string[] => [data.character];

export const moveDeclared = defineEvent({
  type: 'move.declared',
  data: {
    character,
    move: idField,
    name: z.string(),
    ...pinned,
    ...declared,
    within: hostedSchema.optional(),
    needsWord: z.string().optional(),
  },
  about: aboutCharacter,
  evolve: (state, data, event) =>
    withFlow(state, {
      ...openedBy(event, data.move, 'declare'),
      kind: 'move',
      ...data,
      concerns: [],
      helpers: [],
      modifiers: [],
      advantage: false,
      disadvantage: false,
      picked: [],
      answers: {},
    }),
  sentence: ({ character: id, name, deed, text }, nameOf) =>
    saying(`${nameOf(id)} declares ${name}${deed.includes(name) ? '' : `, and ${deed}`}`, text),
});

export const moveRevised = defineFlowEvent('move', {
  type: 'move.revised',
  data: { character, ...declared },
  about: aboutCharacter,
  change: ({ stable, unstable, ruling, recalled, effects, text, ...flow }, data) => ({ ...flow, ...data }),
  sentence: ({ character: id, deed, text }, nameOf) =>
    saying(`${nameOf(id)} revises the declaration, and now ${deed}`, text),
});

/** Apart from the declaration, since the target may be hidden where the move is not. */
export const moveTargeted = defineFlowEvent('move', {
  type: 'move.targeted',
  data: { target: idField.optional(), otherTargets: z.array(idField).optional() },
  about: targetsOf,
  change: (flow, { target, otherTargets }) => ({ ...flow, target, otherTargets }),
  sentence(data, nameOf) {
    const names = targetsOf(data).map(nameOf);
    return names.length === 0
      ? 'The move has no target now.'
      : `The target${names.length > 1 ? 's are' : ' is'} ${listed(names)}.`;
  },
});

/** Apart from the check, since the effects may name what the player does not know of. */
export const moveArmed = defineFlowEvent('move', {
  type: 'move.armed',
  telling: () => 'detail',
  data: { effects: z.array(effectSchema) },
  change: (flow, { effects }) => ({ ...flow, effects }),
  sentence: () => 'The GM writes what a hit would do.',
});

export const moveOpposed = defineFlowEvent('move', {
  type: 'move.opposed',
  telling: () => 'bookkeeping',
  data: { defences: z.array(raisedSchema) },
  change: (flow, { defences }) => ({ ...flow, defences }),
  sentence: () => 'A defence stands against the rest of the move.',
});

export const moveQuestioned = defineFlowEvent('move', {
  type: 'move.questioned',
  telling: () => 'detail',
  data: { concerns: z.array(concernSchema) },
  change: (flow, { concerns }) => ({ ...flow, concerns }),
  sentence: ({ concerns }) =>
    concerns.length === 0
      ? 'Nothing is left to question.'
      : `For the GM to weigh: ${concerns.map(({ text }) => stopped(text)).join(' ')}`,
});

export const moveChecked = defineFlowEvent('move', {
  type: 'move.checked',
  telling: ({ stable }) => (stable ? 'detail' : 'beat'),
  data: { stable: z.boolean(), automatic: z.boolean(), text: z.string().optional(), ruling: valuesField },
  change: (flow, { stable, automatic, text, ruling }) => ({
    ...flow,
    ...(!automatic && { judged: true }),
    stable,
    unstable: stable ? undefined : text,
    ruling,
  }),
  sentence: ({ stable, automatic, text, ruling }) => {
    if (automatic) return `The move needs no judgement from the GM${rulingText(ruling)}.`;
    const remark = text === undefined ? '.' : `: ${stopped(text)}`;
    return `The GM finds the declaration ${stable ? 'stable' : 'unstable'}${rulingText(ruling)}${remark}`;
  },
});

export const moveJoined = defineFlowEvent('move', {
  type: 'move.joined',
  data: { character, role: idField, title: z.string() },
  about: aboutCharacter,
  change: ({ stable, unstable, ...flow }, { title, ...helper }) => ({
    ...flow,
    helpers: [...flow.helpers, helper],
  }),
  sentence: ({ character: id, title }, nameOf) => `${nameOf(id)} joins as ${title}.`,
});

export const moveLeft = defineFlowEvent('move', {
  type: 'move.left',
  data: { character },
  about: aboutCharacter,
  change: (flow, data) => ({
    ...flow,
    judged: true,
    helpers: flow.helpers.filter((helper) => helper.character !== data.character),
  }),
  sentence: ({ character: id }, nameOf) => `${nameOf(id)} no longer helps.`,
});

export const moveAmended = defineFlowEvent('move', {
  type: 'move.amended',
  data: {
    attribute: z.string().optional(),
    modifiers: z.array(modifierSchema),
    advantage: z.boolean(),
    disadvantage: z.boolean(),
  },
  change: (flow, terms) => ({ ...flow, ...terms }),
  sentence: ({ attribute, modifiers, advantage, disadvantage }) => {
    const terms = [
      attribute === undefined ? 'no attribute' : titled(attribute),
      ...modifiers.map(({ value, reason }) => `${signed(value)} ${reason}`),
      ...(advantage ? ['advantage'] : []),
      ...(disadvantage ? ['disadvantage'] : []),
    ];
    return `The GM sets the roll: ${listed(terms)}.`;
  },
});

export const moveRolled = defineFlowEvent('move', {
  type: 'move.rolled',
  telling: () => 'headline',
  data: { ...rolled, character, deed: z.string(), bandName: z.string() },
  about: aboutCharacter,
  change: (flow, { character: roller, deed, bandName, ...roll }) => ({ ...flow, roll }),
  sentence: ({ character: id, deed, bandName, ...roll }, nameOf) =>
    `${nameOf(id)} ${deed}: ${rollText(roll)}, ${bandName}.`,
});

export const moveBanded = defineEvent({
  type: 'move.banded',
  data: { band: z.string(), text: z.string() },
  sentence: ({ text }) => stopped(text),
});

export const moveOffered = defineFlowEvent('move', {
  type: 'move.offered',
  telling: () => 'detail',
  data: { ask: idField, options: z.array(pickSchema) },
  change: (flow, { options }) => ({ ...flow, offered: options }),
  sentence: ({ options }) => `The GM offers ${listed(options.map(pickText), 'or')}.`,
});

/** Apart from the offer, since the effects may name what the player does not know of. */
export const movePrepared = defineFlowEvent('move', {
  type: 'move.prepared',
  telling: () => 'detail',
  data: { option: idField, effects: z.array(effectSchema) },
  change: (flow, { option, effects }) => ({ ...flow, prepared: { ...flow.prepared, [option]: effects } }),
  sentence: ({ option }) => `The GM writes what "${titled(option)}" would do.`,
});

export const moveChosen = defineFlowEvent('move', {
  type: 'move.chosen',
  data: {
    ask: idField,
    character: character.optional().describe('Absent when the GM chose.'),
    options: z.array(pickSchema),
  },
  about: (data) => (data.character === undefined ? [] : [data.character]),
  change: ({ offered, prepared, ...flow }, { ask, options }) => ({
    ...flow,
    picked: [...flow.picked, ...options],
    answers: {
      ...flow.answers,
      [ask]: { ...options[0]?.values, id: options[0]?.id, title: options[0]?.title },
    },
  }),
  sentence: ({ character: id, options }, nameOf) =>
    `${id === undefined ? 'The GM' : nameOf(id)} chooses ${listed(options.map(pickText))}.`,
});

export const moveNarrated = defineFlowEvent('move', {
  type: 'move.narrated',
  data: { ask: idField, hardMove: z.boolean(), text: z.string(), details: valuesField },
  change: (flow, { ask, text, details }) => ({
    ...flow,
    answers: { ...flow.answers, [ask]: { text, ...details } },
  }),
  sentence: ({ hardMove, text }) => `The GM ${hardMove ? 'makes a Hard Move' : 'says'}: ${stopped(text)}`,
});

export const moveCalledOff = defineEvent({
  type: 'move.calledOff',
  data: { reason: z.string() },
  sentence: ({ reason }) => `The GM calls the move off: ${stopped(reason)}`,
});

export const moveEvents = [
  moveDeclared,
  moveRevised,
  moveTargeted,
  moveArmed,
  moveOpposed,
  moveQuestioned,
  moveChecked,
  moveJoined,
  moveLeft,
  moveAmended,
  moveRolled,
  moveBanded,
  moveOffered,
  movePrepared,
  moveChosen,
  moveNarrated,
  moveCalledOff,
];
