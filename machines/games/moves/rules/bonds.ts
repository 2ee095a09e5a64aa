import { z } from 'zod';
import { defineEffect } from '../../../core/effect.js';
import { defineEvent, withReason } from '../../../core/event.js';
import { bonusField, idField } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import { keepWhere, own } from '../../../core/records.js';
import { againstRules } from '../../../core/refusal.js';
import { knowsOf } from '../../../core/sheet.js';
import type { State } from '../../../core/state.js';
import { signed } from '../../../core/words.js';

const bondSchema = z.strictObject({ character: idField, with: idField, value: z.int() });
type Bond = z.output<typeof bondSchema>;

declare module '../../../core/state.js' {
  interface State {
    /** Apart from the sheets, since a bond is as secret as the more secret of its two ends. */
    bonds?: Record<string, Bond>;
  }
}

const keyOf = (character: string, other: string): string => `${character}:${other}`;

export function bondOf(state: State, character: string, other: string | undefined): number {
  return own(state.bonds, keyOf(character, other ?? ''))?.value ?? 0;
}

const bondChanged = defineEvent({
  type: 'bond.changed',
  data: { ...bondSchema.shape, reason: z.string().optional() },
  about: (bond) => [bond.character, bond.with],
  unexplained: ({ reason, ...bond }) => bond,
  evolve: (state, { reason, ...bond }) => ({
    ...state,
    bonds: keepWhere(
      { ...state.bonds, [keyOf(bond.character, bond.with)]: bond },
      ({ value }) => value !== 0,
    ),
  }),
  sentence: (bond, nameOf) =>
    withReason(
      `${nameOf(bond.character)}'s bond with ${nameOf(bond.with)} is ${signed(bond.value)}`,
      bond.reason,
    ),
});

/** A number that one character holds towards another. */
export const bonds: Game = {
  events: [bondChanged],
  state: { bonds: z.record(z.string(), bondSchema).optional() },
  view: (state, seat) => ({
    ...state,
    bonds:
      state.bonds &&
      keepWhere(state.bonds, (bond) => [bond.character, bond.with].every((id) => knowsOf(seat, state, id))),
  }),
  release(table, character) {
    for (const bond of Object.values(table.state.bonds ?? {})) {
      if (bond.character === character || bond.with === character)
        table.record(bondChanged, { ...bond, value: 0 });
    }
  },
  effects: [
    defineEffect({
      type: 'bond',
      summary: "Raise or lower the character's bond with another.",
      fields: { with: idField, by: bonusField.default(1) },
      refuse: (sheet, args, { state }) =>
        args.with !== sheet.id && own(state.characters, args.with)
          ? undefined
          : againstRules(`${sheet.name}'s bond must be with another character, and "${args.with}" is none.`),
      apply(table, { id }, { with: other, by }, reason) {
        const value = bondOf(table.state, id, other) + by;
        table.record(bondChanged, { character: id, with: other, value, reason });
      },
    }),
  ],
};
