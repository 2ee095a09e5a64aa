import { z } from 'zod';
import type { Proposal } from '../../core/command.js';
import { choiceField, idField, listOf } from '../../core/fields.js';
import { defineFlowCommand } from '../../core/flow-command.js';
import type { Moment } from '../../core/game.js';
import {
  againstRules,
  allOrRefusal,
  firstRefusal,
  forbidden,
  notNow,
  Refusal,
  type Verdict,
} from '../../core/refusal.js';
import { actsFor, GM } from '../../core/seat.js';
import { sheetOf } from '../../core/sheet.js';
import { titled } from '../../core/words.js';
import { warnOfLateDependencies } from '../aiming.js';
import { assess, assessmentFields, tracksByComplexity } from '../assessment.js';
import { intentCommitted, intentRanked } from '../events/agreeing.js';
import { note } from '../events/intent-event.js';
import { type Fight, type Intent, type Track, TRACKS } from '../flow.js';
import {
  doerOf,
  findOpenIntent,
  findOwnIntent,
  intentChoices,
  now,
  openMainIntents,
  ownIntents,
  sees,
  sideOf,
  titleOf,
} from '../intents.js';
import { dependenciesIn, leadsBack, whatItLacks } from '../order.js';
import { advanceIfAsked, oneOrMany } from './one-or-many.js';

const assessments = oneOrMany({ intent: idField, ...assessmentFields });

export const assessIntents = defineFlowCommand('combat', {
  type: 'combat.assess',
  summary:
    "Set an intent's Complexity and terms, or a list of them. Assessing it again asks its owner again.",
  by: 'gm',
  fields: assessments.fields,
  deed(table, fight, command) {
    const items = assessments.itemsOf(command);
    if (items instanceof Refusal) return items;
    const refusal = firstRefusal(items, ({ item, path }) => {
      const intent = findOpenIntent(table, now(table, fight), item.intent);
      return intent instanceof Refusal ? intent : assess(table, fight, intent, item, path);
    });
    if (!refusal) warnOfLateDependencies(table, now(table, fight));
    return refusal;
  },
  afterwards: advanceIfAsked,
  propose(moment, fight) {
    const { state } = moment;
    const open = openMainIntents(fight);
    const tracksOf = (intents: readonly Intent[]): { 'x-tracks': Record<string, Track[]> } => ({
      'x-tracks': Object.fromEntries(intents.map((one) => [one.id, tracksByComplexity(moment, fight, one)])),
    });
    const unassessed = open.filter(({ status }) => status === 'declared');
    const all: Proposal = {
      for: GM,
      title: 'Assess the whole Council',
      several: true,
      about: () => tracksOf(open),
      examples: [{ intents: unassessed.map(({ id }) => ({ intent: id, complexity: 1 })) }],
      narrow: () => assessments.asMany({ intent: choiceField(intentChoices(state, open)) }),
    };
    const each = open.map((intent) => ({
      for: GM,
      title: `${intent.status === 'declared' ? 'Assess' : 'Reassess'} ${titleOf(state, intent)}`,
      fixed: { intent: intent.id },
      examples: [{ complexity: intent.complexity ?? 1 }],
      narrow: () => assessments.asOne,
      about: () => tracksOf([intent]),
    }));
    return unassessed.length > 1 ? [...each, all] : each;
  },
});

const commits = oneOrMany({ intent: idField });

export const commit = defineFlowCommand('combat', {
  type: 'combat.commit',
  summary:
    "Agree to the GM's terms for an intent or a reaction. A GM can do it for absent players, in one list.",
  by: 'player',
  fields: commits.fields,
  deed(table, fight, command) {
    const items = commits.itemsOf(command);
    if (items instanceof Refusal) return items;
    return firstRefusal(items, ({ item }) => {
      const intent = findOwnIntent(table, now(table, fight), item.intent);
      if (intent instanceof Refusal) return intent;
      if (intent.status === 'committed' || intent.status === 'begun')
        return notNow(`"${intent.id}" is agreed already.`);
      if (intent.status !== 'assessed') return notNow(whatItLacks(intent));
      note(table, intentCommitted, intent, {});
      return undefined;
    });
  },
  afterwards: advanceIfAsked,
  propose: (moment, fight) =>
    ownIntents(moment, fight)
      .filter(({ status }) => status === 'assessed')
      .map((intent) => ({
        for: doerOf(intent),
        title: `Commit to ${titleOf(moment.state, intent)}`,
        fixed: { intent: intent.id },
        narrow: () => ({ ...commits.asOne, advance: undefined }),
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
  return firstRefusal(intents, (intent, index) => {
    if (!mates.includes(intent))
      return againstRules('An order is for assessed intents of one side, in one track.');
    if (intents.indexOf(intent) < index) return againstRules(`"${intent.id}" is named twice.`);
    const needed = intents.slice(index + 1).find(({ id }) => leadsBack(intent.id, id, dependenciesIn(fight)));
    return needed && againstRules(`"${intent.id}" depends on "${needed.id}", so it cannot come first.`);
  });
}

export const order = defineFlowCommand('combat', {
  type: 'combat.order',
  summary: "Set the order of one side's intents within a track. The GM interleaves the sides.",
  by: 'player',
  fields: { intents: listOf(idField).min(2).describe('From first to last.') },
  deed(table, fight, command) {
    const intents = allOrRefusal(command.intents, (id) => findOpenIntent(table, fight, id));
    if (intents instanceof Refusal) return intents;
    const [first] = intents;
    const side = first && sideOf(table.state, first);
    if (speakerFor(table, fight, side) === undefined)
      return forbidden('Each side orders only its own intents.');
    const mates = trackMates(table, fight, first ?? {}, side);
    const refusal = refuseOrder(fight, intents, mates);
    if (refusal) return refusal;
    for (const intent of mates.filter((mate) => mate.rank !== undefined && !intents.includes(mate)))
      note(table, intentRanked, intent, {});
    for (const [index, intent] of intents.entries()) note(table, intentRanked, intent, { rank: index + 1 });
    return undefined;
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
          title: `Order the ${side ?? ''}'s ${titled(track)} intents`,
          key: `${side ?? ''} ${track}`,
          examples: [{ intents: ids }, { intents: ids.toReversed() }],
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
