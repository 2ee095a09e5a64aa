import { enemy } from './academy.js';
import type { Command, Steps } from './given.js';

type Extra = Record<string, unknown>;

/** A command of the fight in the flow `f`. */
export const combat = (verb: string, fields: Extra = {}): Command => ({
  type: `combat.${verb}`,
  flow: 'f',
  ...fields,
});

export const hero = (id: string, sheet: Extra = {}): Command => ({
  type: 'character.add',
  id,
  name: id,
  ...sheet,
});
export const start = (...combatants: string[]) => combat('start', { combatants });
export const advance = () => combat('advance');

/** Declared by the GM with its assessment, so it is agreed at once. */
export const intends = (character: string, intent: string, complexity: number, fields: Extra = {}) =>
  combat('declare', { character, intent, text: `The ${intent}`, complexity, ...fields });

/** Declared by the character's player. */
export const plans = (character: string, intent: string, fields: Extra = {}): Command =>
  combat('declare', { character, intent, text: `The ${intent}`, as: character, ...fields });

export const assess = (intent: string, complexity: number, fields: Extra = {}) =>
  combat('assess', { intent, complexity, ...fields });
export const begin = (intent: string) => combat('begin', { intent });
export const resolve = (intent: string, fields: Extra = {}) => combat('resolve', { intent, ...fields });
export const allow = (intent: string, fields: Extra = {}) => combat('allow', { intent, ...fields });

export const reacts = (character: string, intent: string, fields: Extra = {}): Command =>
  combat('react', { character, intent, trigger: 'Danger', text: `The ${intent}`, as: character, ...fields });

export const hits = (target: string, amount: number) => ({
  targets: [target],
  effects: [{ type: 'damage', amount }],
});

export const side = (intent: string, die?: number, fields: Extra = {}) => ({
  intent,
  attribute: 'physical',
  ...(die !== undefined && { dice: [die] }),
  ...fields,
});

/** Mira and Sol against a guard, at the first Council. */
export const skirmish = (sheets: Record<string, Extra> = {}): Steps => [
  hero('mira', sheets.mira),
  hero('sol', sheets.sol),
  enemy('guard', sheets.guard),
  start('mira', 'sol', 'guard'),
];

/** From the Council to the first track. */
export const toResolve = (): Steps => [advance(), advance()];
