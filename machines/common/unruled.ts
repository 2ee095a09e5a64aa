import { z } from 'zod';
import { checkEffects } from '../core/apply-effects.js';
import { defineCommand, type Proposal } from '../core/command.js';
import { type Effect, effectsField } from '../core/effect.js';
import { defineEvent } from '../core/event.js';
import { choiceField, idField, listOf, OFTEN } from '../core/fields.js';
import { type Game, type Moment, whenever } from '../core/game.js';
import type { Path } from '../core/parse.js';
import { doing } from '../core/plan.js';
import { own } from '../core/records.js';
import { notFound, Refusal, type Verdict } from '../core/refusal.js';
import { GM, GMS_ONLY } from '../core/seat.js';
import { audienceOf, findEach, isPlayed, knownSheets, sheetChoices, sheetOf } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { listed, quoted, whatWouldWork } from '../core/words.js';
import { blowsAt, dealtBy, landAttack } from './attack.js';
import { RULINGS } from './groups.js';
import { raisedSchema } from './defence.js';
import { entrySchema, keepEffects } from './memory.js';
import { sceneEnded } from './periods.js';

const MOST_UNRULED = 20;

const unruledSchema = z.strictObject({
  id: idField,
  name: z.string(),
  character: idField.describe('Who made it.'),
  targets: z.array(idField),
  secret: z.boolean().optional(),
  defences: z.array(raisedSchema).optional().describe('Those that it met, which count against what it does.'),
  entry: entrySchema.optional().describe('The spell or item that will remember the answer.'),
});
type Unruled = z.output<typeof unruledSchema>;

declare module '../core/state.js' {
  interface State {
    unruled?: Unruled[];
  }
}

const hitUnruled = defineEvent({
  type: 'attack.unruled',
  telling: () => 'bookkeeping',
  data: unruledSchema.shape,
  about: ({ character, targets }) => [character, ...targets],
  evolve: (state, hit) => ({ ...state, unruled: [...(state.unruled ?? []), hit].slice(-MOST_UNRULED) }),
  sentence: ({ name }) => `The GM may say what "${name}" does.`,
});

const hitRuled = defineEvent({
  type: 'attack.ruled',
  telling: () => 'bookkeeping',
  data: { id: idField, name: z.string(), lapsed: z.boolean() },
  evolve: (state, { id }) => ({ ...state, unruled: state.unruled?.filter((hit) => hit.id !== id) }),
  sentence: ({ name, lapsed }) =>
    lapsed ? `Nothing more comes of "${name}".` : `The GM says what "${name}" does.`,
});

/** Offers the GM to say what a hit or an item does. Nothing waits for the answer. */
export function askWhatItDoes(table: Table, hit: Omit<Unruled, 'id'>): void {
  const targets = [...new Set(hit.targets)].filter((id) => own(table.state.characters, id));
  table.record(
    hitUnruled,
    { ...hit, id: `hit-${table.nextSeq}`, targets, secret: table.audience && true },
    GMS_ONLY,
  );
}

function lapse(table: Table, isOver: (hit: Unruled) => boolean): void {
  for (const { id, name } of table.state.unruled?.filter(isOver) ?? [])
    table.record(hitRuled, { id, name, lapsed: true }, GMS_ONLY);
}

/** Checks the effects that a GM writes for an attack. */
export function checkAttackEffects(
  moment: Moment,
  effects: readonly Effect[] | undefined,
  path: Path,
): Verdict {
  return (
    effects && checkEffects(moment, effects, { path, scope: () => ({ actor: undefined, target: undefined }) })
  );
}

const rule = defineCommand({
  type: 'attack.rule',
  summary:
    'Say what a hit or a used item does, if it had no effects. A spell or an item remembers the answer.',
  by: 'gm',
  group: RULINGS,
  fields: {
    attack: idField.describe('One of `state.unruled`.'),
    effects: effectsField
      .describe('Without a `to`, they land on each target. An empty list says that it does nothing more.')
      .meta({ title: 'What it does' }),
    targets: listOf(idField).optional().describe('By default, whom it was aimed at.').meta(OFTEN),
  },
  check(moment, { attack, effects, ...command }) {
    const known = moment.state.unruled ?? [];
    const hit = known.find(({ id }) => id === attack);
    if (!hit) {
      const help = whatWouldWork(
        attack,
        known.map(({ id }) => id),
      );
      return notFound(`No hit ${quoted(attack)} is open to a ruling. ${help}`);
    }
    const named = findEach(moment, command.targets ?? []);
    const refusal = named instanceof Refusal ? named : checkAttackEffects(moment, effects, ['effects']);
    if (refusal) return refusal;
    const { id, name, character, entry, defences } = hit;
    const { targets = hit.targets } = command;
    return doing((table) => {
      table.record(hitRuled, { id, name, lapsed: false }, GMS_ONLY);
      table.before(hit.secret ? GMS_ONLY : audienceOf(sheetOf(table.state, character)), () => {
        if (entry) keepEffects(table, { character, targets, entry }, effects);
        landAttack(table, {
          name,
          source: character,
          blows: blowsAt(targets, character),
          effects: dealtBy(effects),
          defences: defences?.map((raised) => ({ ...raised, met: true })),
        });
      });
    });
  },
  propose: (moment) =>
    (moment.state.unruled ?? [])
      .toReversed()
      .map(({ id, name, character, targets, entry }, age): Proposal => {
        const maker = sheetOf(moment.state, character);
        const sheets = knownSheets(moment);
        const hit = sheets.filter((sheet) => targets.includes(sheet.id));
        const on = hit.length > 0 ? ` on ${listed(hit.map((sheet) => sheet.name))}` : '';
        const effect = { type: hit.some(({ side }) => side !== maker.side) ? 'damage' : 'heal', amount: 1 };
        return {
          for: GM,
          // A player waits to hear what their deed did. The GM has just resolved their own, and could have said so then.
          place: age === 0 && (entry ?? isPlayed(moment.state, character)) ? 'pressing' : 'obvious',
          suggested: true,
          title: `What does it do? ${maker.name}'s "${name}"${on}`,
          fixed: { attack: id },
          examples: [{ effects: [effect] }],
          present: () => ({ targets: hit.map((sheet) => sheet.id) }),
          narrow: () => ({ targets: listOf(choiceField(sheetChoices(sheets))).optional() }),
        };
      }),
});

/** Hits and used items that had no effects. The GM can say what each does until the scene ends. */
export const unruled: Game = {
  commands: [rule],
  events: [hitUnruled, hitRuled],
  state: {
    unruled: z.array(unruledSchema).optional().describe('Hits with no effects yet. Only GMs see them.'),
  },
  view: ({ unruled: hits, ...state }) => state,
  listeners: [whenever(sceneEnded, (table) => lapse(table, () => true))],
  release: (table, id) => lapse(table, ({ character }) => character === id),
};
