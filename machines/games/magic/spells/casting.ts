import { defineCondition } from '../../../core/condition.js';
import { defineEffect } from '../../../core/effect.js';
import { idField, listOf, nameField } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import { own } from '../../../core/records.js';
import { againstRules, type Verdict } from '../../../core/refusal.js';
import { attributeOf, type Sheet, sheetOf } from '../../../core/sheet.js';
import type { State } from '../../../core/state.js';
import { screenOf } from '../../../core/veil.js';
import { counted, listed, titled } from '../../../core/words.js';
import { markTicks, refuseTicks, TICKS } from './mana-track.js';
import { benefitSchema, type Cast, castFields, type Pattern, patternOf } from './pattern.js';
import { schoolField } from './spell.js';

/** A standing benefit works only once the GM has confirmed its requirements. */
function benefitOf(sheet: Sheet, cast: Cast): Pattern['benefit'] {
  return cast.ruling.requirementsMet ? patternOf(sheet, cast)?.benefit : undefined;
}

/** The GM's base cost, and a tick for each glyph after the first. A discount never takes it below 1. */
function ticksFor(caster: Sheet, cast: Cast): number {
  const ticks = cast.ruling.baseCost + cast.spell.glyphs.length - 1;
  return ticks > 1 && benefitOf(caster, cast) === 'reduce-cost' ? ticks - 1 : ticks;
}

const payerOf = (state: State, caster: Sheet, payer: string | undefined): Sheet =>
  own(state.characters, payer ?? '') ?? sheetOf(state, caster.id);

function refusePayment(state: State, caster: Sheet, cast: Cast & { payer?: string }): Verdict {
  const payer = payerOf(state, caster, cast.payer);
  const refusal = refuseTicks(state, payer, ticksFor(caster, cast));
  return refusal && screenOf(payer) && payer.id !== caster.id
    ? againstRules('The ticks of this spell cannot be paid.')
    : refusal;
}

const payForSpell = defineEffect({
  type: 'pay-for-spell',
  forPacks: true,
  summary: "Mark a spell's ticks on the caster's Mana Track, or on that of whoever pays for it.",
  cost: () => ({
    stock: TICKS,
    span: [1, 1],
    assumes: ['The spell has one glyph and a base cost of 1. Each further glyph is a tick more.'],
  }),
  fields: { ...castFields, payer: idField.optional() },
  refuse: (sheet, cast, { state }) => refusePayment(state, sheet, cast),
  apply: (table, sheet, cast, reason) =>
    markTicks(table, payerOf(table.state, sheet, cast.payer), ticksFor(sheet, cast), reason),
});

const withinTagLimit = defineCondition({
  type: 'within-tag-limit',
  summary: "The tags are no more than the caster's Calculation, plus the Memory of an Anchor.",
  fields: { tags: listOf(nameField), anchor: idField.optional() },
  unmet(sheet, { tags, anchor }, { state }) {
    const helper = own(state.characters, anchor ?? '');
    const limit = Math.max(
      0,
      attributeOf(sheet, 'calculation') + (helper ? attributeOf(helper, 'memory') : 0),
    );
    if (tags.length <= limit) return undefined;
    return `${sheet.name} is Pushing the Matrix, with ${counted(tags.length, 'tag')}${screenOf(helper) ? '' : ` against a limit of ${limit}`}.`;
  },
});

const schoolKnown = defineCondition({
  type: 'school-known',
  summary: 'The sheet lists this school, or lists none.',
  fields: { school: schoolField },
  unmet: ({ name, schools = [] }, { school }) =>
    schools.length === 0 || schools.includes(school)
      ? undefined
      : `${titled(school)} is not one of ${name}'s schools.`,
});

const noRequirements = defineCondition({
  type: 'no-requirements',
  summary: "The spell's formula, if it has one, sets no requirements that the GM must confirm.",
  fields: castFields,
  unmet(sheet, cast) {
    const { name, requirements = [], flaw } = patternOf(sheet, cast) ?? {};
    if (requirements.length === 0) return undefined;
    const quoted = listed(requirements.map((requirement) => `"${requirement}"`));
    return `"${name ?? ''}" requires ${quoted}, which the GM has to confirm.${flaw ? ` Its flaw: ${flaw}.` : ''}`;
  },
});

const hasBenefit = defineCondition({
  type: 'has-benefit',
  summary: "The spell's formula has this standing benefit, and the GM has confirmed its requirements.",
  fields: { ...castFields, benefit: benefitSchema },
  unmet: (sheet, cast) =>
    benefitOf(sheet, cast) === cast.benefit ? undefined : 'No such standing benefit is at work.',
});

export const casting: Game = {
  effects: [payForSpell],
  conditions: [withinTagLimit, schoolKnown, noRequirements, hasBenefit],
};
