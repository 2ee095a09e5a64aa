import { z } from 'zod';
import { andMore, liftEnded, moreField } from '../../../common/expiry.js';
import { ANY_NUMBER, within } from '../../../common/scale.js';
import { type Until, untilSchema, untilText } from '../../../common/mark.js';
import { defineEffect } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { bonusField, idField, keyField, listOf, nameField } from '../../../core/fields.js';
import type { Game, Reading } from '../../../core/game.js';
import { LIMITS } from '../../../core/limits.js';
import { againstRules } from '../../../core/refusal.js';
import { defineSheetPart, type Sheet } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { caseless, findNamed, sameWords, signed, titled } from '../../../core/words.js';
import {
  againstAnyone,
  againstField,
  againstText,
  checkEntered,
  endingOutOfSight,
  isAimedRight,
  namesIn,
} from './against.js';
import type { Modifier, MoveFlow } from './flow.js';

const terms = {
  name: nameField.describe('One of the same name is replaced, unless the new one `stacks`.'),
  value: bonusField.default(1),
  move: idField.optional().describe('The only move that it counts for.'),
  attribute: keyField.optional().describe('It counts only for rolls with this attribute.'),
  against: againstField,
  until: untilSchema.default('scene').meta({ title: 'Until the end of the' }),
};

const ongoingSchema = z.strictObject(terms);
type Ongoing = z.output<typeof ongoingSchema>;

declare module '../../../core/sheet.js' {
  interface Sheet {
    ongoing?: Ongoing[];
  }
}

/** All but those of this name or, given an `until`, all but the one of this name that lasts so long. */
const others = ({ ongoing = [] }: Sheet, name: string, until?: Until): Ongoing[] =>
  ongoing.filter(
    (other) => caseless(other.name) !== caseless(name) || (until !== undefined && other.until !== until),
  );

/** The fold tells names apart by their punctuation, so an event spells a name as the sheet has it. */
function speltAsHeld({ ongoing }: Sheet, taken: Ongoing): Ongoing {
  const { name } = findNamed(ongoing, taken.name) ?? taken;
  return caseless(name) === caseless(taken.name) ? taken : { ...taken, name };
}

/** One that lasts an Action replaces no longer one. It only covers it for that time. */
const keptBeside = (sheet: Sheet, { name, until }: Ongoing): Ongoing[] =>
  others(sheet, name, until === 'action' ? until : undefined);

const ongoingTaken = defineSheetEvent({
  type: 'ongoing.taken',
  data: {
    ongoing: ongoingSchema,
    added: z.int().optional().describe('If it stacked: the part of its value that is new.'),
  },
  names: ({ ongoing }) => ongoing.against,
  change: (sheet, { ongoing }) => ({ ...sheet, ongoing: [...keptBeside(sheet, ongoing), ongoing] }),
  sentence: (who, { ongoing: { name, value, move, attribute, against, until }, added }, nameOf) => {
    const only = [move, attribute].flatMap((word) => (word ? ` to ${titled(word)}` : [])).join('');
    const inAll = added === undefined ? '' : `, which makes ${signed(value)}`;
    return `${who} takes ${signed(added ?? value)} ongoing${only}${againstText({ against }, nameOf)} from "${name}"${inAll}, ${untilText(until)}`;
  },
});

const ongoingLifted = defineSheetEvent({
  type: 'ongoing.lifted',
  data: {
    name: z.string(),
    until: untilSchema.optional().describe('How long it was for, if it ended by itself.'),
    more: moreField,
    stays: untilSchema.optional().describe('How long one of the same name still lasts.'),
  },
  change: (sheet, { name, until, more }) => ({
    ...sheet,
    ongoing: more ? sheet.ongoing?.filter((held) => held.until !== until) : others(sheet, name, until),
  }),
  sentence: (who, { name, more, stays }) =>
    stays && !more
      ? `"${name}" still counts for ${who}'s rolls ${untilText(stays)}, though one source of it is gone`
      : `"${name}"${andMore(more)} no longer count${more ? '' : 's'} for ${who}'s rolls`,
});

/** What a new one would stack on: one of its name, for the same rolls. One for an Action goes onto a longer one too. */
function stackUnder({ ongoing = [] }: Sheet, taken: Ongoing): Ongoing | undefined {
  const named = ongoing.filter(({ name }) => sameWords(name, taken.name));
  const brief = taken.until === 'action' ? named.find(({ until }) => until === 'action') : undefined;
  const held = brief ?? named.find(({ until }) => until !== 'action');
  return (['move', 'attribute', 'against'] as const).every((term) => held?.[term] === taken[term])
    ? held
    : undefined;
}

function take(
  table: Table,
  sheet: Sheet,
  { stacks, ...given }: Ongoing & { stacks?: boolean },
  reason: string | undefined,
): void {
  if (stacks && given.value === 0) return;
  const [character, taken] = [sheet.id, speltAsHeld(sheet, given)];
  const under = stacks ? stackUnder(sheet, taken) : undefined;
  const value = within(ANY_NUMBER, taken.value + (under?.value ?? 0));
  // One for an Action stays even at 0, to cover the longer one.
  if (under && value === 0 && taken.until !== 'action')
    table.record(ongoingLifted, { character, name: under.name, reason });
  else
    table.record(ongoingTaken, {
      character,
      ongoing: { ...taken, value },
      ...(under && { added: taken.value }),
      reason,
    });
}

export function ongoingFor(reading: Reading, { ongoing = [] }: Sheet, flow: MoveFlow): Modifier[] {
  const isCovered = ({ name, until }: Ongoing): boolean =>
    until !== 'action' && ongoing.some((other) => other.until === 'action' && sameWords(other.name, name));
  return ongoing
    .filter((held) => !isCovered(held) && isAimedRight(held, flow))
    .filter(
      ({ move = flow.move, attribute = flow.attribute }) =>
        move === flow.move && attribute === flow.attribute,
    )
    .map((held) => ({ value: held.value, reason: held.name + againstText(held, namesIn(reading)) }));
}

/** Modifiers that count for every roll until something ends. */
export const ongoing: Game = {
  events: [ongoingTaken, ongoingLifted],
  ...endingOutOfSight((table, { id, ongoing: held = [] }, other, reason) => {
    const lasting = held.filter(({ against }) => against !== other);
    for (const { name, until } of held.filter(({ against }) => against === other))
      table.record(ongoingLifted, {
        character: id,
        name,
        until,
        stays: findNamed(lasting, name)?.until,
        reason,
      });
  }),
  sheet: [
    defineSheetPart({
      entry: { ongoing: listOf(ongoingSchema).optional().meta({ title: 'Ongoing bonuses' }) },
      kept: { ongoing: z.array(ongoingSchema).optional() },
      enter: (sheet, entry, context) =>
        entry.ongoing
          ? (checkEntered('ongoing', entry.ongoing, context) ?? { ...sheet, ongoing: entry.ongoing })
          : sheet,
      written: (sheet) => ({ ongoing: againstAnyone(sheet.ongoing) }),
    }),
  ],
  effects: [
    defineEffect({
      type: 'ongoing',
      summary: "Add to the character's rolls until something ends.",
      softened: 'condition',
      fields: {
        ...terms,
        stacks: z
          .boolean()
          .optional()
          .describe('Its value is added to one of the same name that is for the same rolls.'),
      },
      names: 'against',
      refuse: (sheet, taken) =>
        keptBeside(sheet, speltAsHeld(sheet, taken)).length < LIMITS.list
          ? undefined
          : againstRules(`${sheet.name} has ${LIMITS.list} ongoing modifiers, which is the most.`),
      apply: take,
      expire(table, { id, ongoing: held = [] }, expiry) {
        const lasting = held.filter(({ until }) => !expiry.ends(until));
        liftEnded(table, held, expiry, ({ name, until }, more) => {
          const stays = findNamed(lasting, name)?.until;
          table.record(ongoingLifted, { character: id, name, until, more, stays, reason: expiry.reason });
        });
      },
    }),
    defineEffect({
      type: 'clear-ongoing',
      summary: 'End an ongoing modifier, if the character has it.',
      fields: { name: nameField },
      apply(table, { id, ongoing: held }, cleared, reason) {
        const { name } = findNamed(held, cleared.name) ?? {};
        if (name !== undefined) table.record(ongoingLifted, { character: id, name, reason });
      },
    }),
  ],
};
