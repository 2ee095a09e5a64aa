import type { Command, Steps } from './given.js';

type Extra = Record<string, unknown>;

const student =
  (id: string, name: string, [physical, mental, calculation, finesse, willpower, memory]: number[]) =>
  (sheet: Extra = {}): Command => ({
    type: 'character.add',
    id,
    name,
    attributes: { physical, mental, calculation, finesse, willpower, memory },
    ...sheet,
  });

/** Mana Track 6. */
export const ada = student('ada', 'Ada', [0, 1, 2, 2, 1, 1]);
/** Mana Track 7. */
export const bo = student('bo', 'Bo', [1, 0, 1, 1, 3, 1]);
/** Mana Track 5. */
export const cy = student('cy', 'Cy', [0, 1, 1, 1, 1, 3]);

export const enemy = (id: string, sheet: Extra = {}): Command => ({
  type: 'character.add',
  id,
  name: `The ${id}`,
  side: 'opposition',
  ...sheet,
});

/** Ada's move, in the flow `m`, unless the fields say otherwise. */
export const declare = (move: string, fields: Extra = {}): Command => ({
  type: 'move.declare',
  flow: 'm',
  character: 'ada',
  move,
  ...fields,
});

const inFlow = (type: string, fields: Extra): Command => ({ type, flow: 'm', ...fields });

export const pass = (ruling?: Extra) => inFlow('move.check', { stable: true, ...(ruling && { ruling }) });
export const question = (text?: string) => inFlow('move.check', { stable: false, ...(text && { text }) });
export const proceed = () => inFlow('move.proceed', {});
export const withdraw = () => inFlow('move.withdraw', {});
export const cancel = () => inFlow('move.cancel', {});
export const revise = (fields: Extra) => inFlow('move.revise', fields);
export const amend = (fields: Extra) => inFlow('move.amend', fields);
export const join = (character: string, role: string) =>
  inFlow('move.join', { character, role, as: character });
export const roll = (...dice: number[]) => inFlow('move.roll', dice.length > 0 ? { dice } : {});
export const offer = (...options: unknown[]) => inFlow('move.offer', { options });
export const choose = (...options: unknown[]) => inFlow('move.choose', { options });
export const narrate = (fields: Extra = {}) => inFlow('move.narrate', { text: 'It goes badly.', ...fields });

export const as = (character: string, command: Command): Command => ({ ...command, as: character });
export const configure = (settings: Extra): Command => ({ type: 'campaign.configure', settings });
export const apply = (...effects: Extra[]): Command => ({ type: 'gm.apply', effects, reason: 'A ruling' });
export const end = (period: string): Command => ({ type: `${period}.end` });

export const spell = (fields: Extra = {}) => ({
  intent: 'Pin the gate shut',
  school: 'projection',
  glyphs: ['faden'],
  scale: { effect: 'minor', range: 'near', area: 'single', duration: 'brief' },
  tags: [],
  ...fields,
});

/** The id that the pattern of `spell()` gets. */
export const PIN = 'pin-the-gate-shut';

export const shape = (declaration: Extra = spell(), fields: Extra = {}) =>
  declare('shape-the-matrix', { attribute: 'finesse', declaration, ...fields });

export const checked = (fields?: Extra, ruling?: Extra): Steps => [shape(spell(fields)), pass(ruling)];

/** A whole strong cast that leaves nothing behind but its ticks and its segment. */
export const cast = (fields?: Extra, ruling?: Extra): Steps => [
  checked(fields, ruling),
  roll(6, 6),
  choose({ id: 'clean-cast', avoid: 'collateral-harm' }),
];
