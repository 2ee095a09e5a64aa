import { z } from 'zod';
import { type MoveOffer, moverOf } from '../../../common/hosting.js';
import type { Proposal } from '../../../core/command.js';
import { choiceField, idField, listOf } from '../../../core/fields.js';
import type { Moment, Reading } from '../../../core/game.js';
import type { Path } from '../../../core/parse.js';
import { type Checked, doing } from '../../../core/plan.js';
import {
  againstRules,
  allOrRefusal,
  firstRefusal,
  forbidden,
  Refusal,
  type Verdict,
} from '../../../core/refusal.js';
import { actsFor, GM } from '../../../core/seat.js';
import { sheetOf } from '../../../core/sheet.js';
import { titled } from '../../../core/words.js';
import { intentCommitted, intentRanked } from '../events/agreeing.js';
import { note } from '../events/intent-event.js';
import { thenWarning } from '../rules/aiming.js';
import {
  assess,
  type Assessment,
  assessmentFields,
  refuseAssessment,
  tracksByComplexity,
} from '../rules/assessment.js';
import { dependenciesIn, leadsBack } from '../rules/order.js';
import { type Fight, type Intent, TRACKS } from '../state/flow.js';
import {
  doerOf,
  findOpenIntent,
  intentChoices,
  openMainIntents,
  sees,
  sideOf,
  titleOf,
} from '../state/intents.js';
import { findIntentFor, intentsFor, refuseUnfit } from '../state/lifecycle.js';
import { advanceIfAsked, advancingFields, defineFightCommand, NO_ADVANCING } from './advancing.js';
import { ASSESSING, FIGHT } from './groups.js';
import { oneOrMany } from './one-or-many.js';

const assessments = oneOrMany({ intent: idField, ...assessmentFields });

function checkAssessment(
  moment: Moment,
  fight: Fight,
  given: Assessment & { intent: string },
  path: Path,
): Checked {
  const intent = findOpenIntent(moment, fight, given.intent);
  if (intent instanceof Refusal) return intent;
  if (intent.reaction) return againstRules(`"${intent.id}" is a reaction. Its terms go with combat.allow.`);
  return (
    refuseUnfit(intent, 'combat.assess') ??
    refuseAssessment(moment, fight, intent, given, path) ??
    doing((table) => assess(table, fight, intent, given))
  );
}

function termsOfMove(reading: Reading, { character, planned }: Intent): ReturnType<MoveOffer['terms']> {
  return (planned && moverOf(reading).offer(reading, character, planned.move)?.terms(planned)) ?? {};
}

/** What an assessment's form shows beside its fields, so that the GM does not charge a move's cost twice. */
function aboutAssessing(
  reading: Reading,
  fight: Fight,
  intents: readonly Intent[],
): ReturnType<NonNullable<Proposal['about']>> {
  const notes = intents.flatMap((intent) => {
    const { cost, does } = termsOfMove(reading, intent);
    const move = `${sheetOf(reading.state, intent.character).name}'s ${intent.planned?.name ?? ''}`;
    return [
      ...(cost === undefined
        ? []
        : [`${move} has its own cost: ${cost}. A cost that you set is paid on top of that.`]),
      ...(does === undefined
        ? []
        : [`${move} is known to do this: ${does}. Effects that you set replace that.`]),
    ];
  });
  return {
    ...(notes.length > 0 && { description: notes.join(' ') }),
    'x-tracks': Object.fromEntries(intents.map((one) => [one.id, tracksByComplexity(reading, fight, one)])),
  };
}

export const assessIntents = defineFightCommand({
  type: 'combat.assess',
  summary:
    "Set an intent's Complexity and terms, or a list of them. Assessing it again asks its owner again.",
  by: 'gm',
  group: ASSESSING,
  fields: { ...assessments.fields, ...advancingFields },
  check: (moment, fight, command) =>
    thenWarning(fight, assessments.check(moment, fight, command, checkAssessment)),
  afterwards: advanceIfAsked,
  propose(moment, fight) {
    const { state } = moment;
    const open = openMainIntents(fight);
    const unassessed = open.filter(({ status }) => status === 'declared');
    const all: Proposal = {
      for: GM,
      title: 'Assess the whole Council',
      several: true,
      about: () => aboutAssessing(moment, fight, open),
      examples: [{ intents: unassessed.map(({ id }) => ({ intent: id, complexity: 1 })), autoAdvance: true }],
      suggests: true,
      narrow: () => assessments.asMany({ intent: choiceField(intentChoices(state, open)) }),
    };
    const each = open.map((intent): Proposal => ({
      for: GM,
      title: `${intent.status === 'declared' ? 'Assess' : 'Reassess'} ${titleOf(state, intent)}`,
      fixed: { intent: intent.id },
      examples: [{ complexity: intent.complexity ?? 1, autoAdvance: true }],
      suggests: true,
      narrow: () => ({
        ...assessments.asOne,
        ...(intent.planned && { ruling: termsOfMove(moment, intent).ruling }),
      }),
      about: () => aboutAssessing(moment, fight, [intent]),
    }));
    return unassessed.length > 1 ? [...each, all] : each;
  },
});

const commits = oneOrMany({ intent: idField });

export const commit = defineFightCommand({
  type: 'combat.commit',
  summary:
    "Agree to the GM's terms for an intent or a reaction. A GM can do it for absent players, in one list.",
  by: 'player',
  group: ASSESSING,
  fields: { ...commits.fields, ...advancingFields },
  check: (moment, fight, command) =>
    commits.check(moment, fight, command, (then, asItIs, item) => {
      const intent = findIntentFor(then, asItIs, item.intent, 'combat.commit');
      return intent instanceof Refusal ? intent : doing((table) => note(table, intentCommitted, intent, {}));
    }),
  afterwards: advanceIfAsked,
  propose: (moment, fight) =>
    intentsFor(moment, fight, 'combat.commit').map((intent) => ({
      for: doerOf(intent),
      title: `Commit to ${titleOf(moment.state, intent)}`,
      fixed: { intent: intent.id },
      narrow: () => ({ ...commits.asOne, ...NO_ADVANCING }),
    })),
});

/** A player who orders their side needs a character on it. */
function speakerFor({ state, seat }: Moment, fight: Fight, side: string | undefined): string | undefined {
  if (seat.role === 'gm') return GM;
  return Object.keys(fight.combatants)
    .sort()
    .find((id) => actsFor(seat, id) && sheetOf(state, id).side === side);
}

function trackMates(
  moment: Moment,
  fight: Fight,
  like: Pick<Intent, 'track'>,
  side: string | undefined,
): Intent[] {
  return openMainIntents(fight).filter(
    (intent) =>
      intent.track &&
      intent.track === like.track &&
      sideOf(moment.state, intent) === side &&
      sees(moment, intent),
  );
}

function refuseOrder(fight: Fight, intents: readonly Intent[], mates: readonly Intent[]): Verdict {
  const allowed = new Set(mates);
  return firstRefusal(intents, (intent, index) => {
    if (!allowed.has(intent))
      return againstRules('An order is for assessed intents of one side, in one track.');
    if (intents.indexOf(intent) < index) return againstRules(`"${intent.id}" is named twice.`);
    const later = intent.after.length > 0 ? intents.slice(index + 1) : [];
    const needed = later.find(({ id }) => leadsBack(intent.id, id, dependenciesIn(fight)));
    return needed && againstRules(`"${intent.id}" depends on "${needed.id}", so it cannot come first.`);
  });
}

export const order = defineFightCommand({
  type: 'combat.order',
  summary: "Set the order of one side's intents within a track. The GM interleaves the sides.",
  by: 'player',
  group: FIGHT,
  fields: { intents: listOf(idField).min(2).describe('From first to last.') },
  check(moment, fight, command) {
    const intents = allOrRefusal(command.intents, (id) => findOpenIntent(moment, fight, id));
    if (intents instanceof Refusal) return intents;
    const [first] = intents;
    const side = first && sideOf(moment.state, first);
    if (speakerFor(moment, fight, side) === undefined)
      return forbidden('Each side orders only its own intents.');
    const mates = trackMates(moment, fight, first ?? {}, side);
    const refusal = refuseOrder(fight, intents, mates);
    if (refusal) return refusal;
    return doing((table) => {
      for (const intent of mates.filter((mate) => mate.rank !== undefined && !intents.includes(mate)))
        note(table, intentRanked, intent, {});
      for (const [index, intent] of intents.entries()) note(table, intentRanked, intent, { rank: index + 1 });
    });
  },
  *propose(moment, fight) {
    const known = openMainIntents(fight).filter((intent) => sees(moment, intent));
    for (const side of new Set(known.map((intent) => sideOf(moment.state, intent)))) {
      for (const track of TRACKS) {
        const mates = trackMates(moment, fight, { track }, side);
        const speaker = speakerFor(moment, fight, side);
        if (mates.length < 2 || speaker === undefined) continue;
        const ids = mates.map(({ id }) => id);
        yield {
          for: speaker,
          place: 'last',
          title: `Order the ${side ?? ''}'s ${titled(track)} intents`,
          key: `${side ?? ''} ${track}`,
          examples: [{ intents: ids }, { intents: ids.toReversed() }],
          suggests: true,
          narrow: () => ({
            intents: z
              .array(choiceField(intentChoices(moment.state, mates)))
              .min(2)
              .meta({ uniqueItems: true }),
          }),
        };
      }
    }
  },
});
