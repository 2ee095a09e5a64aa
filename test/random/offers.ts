import assert from 'node:assert/strict';
import type { Action } from '../../machines/campaign/actions.js';
import { actionSchema } from '../../machines/campaign/schemas.js';
import { topOf } from '../../machines/combat/intents.js';
import { type Flow, isKind } from '../../machines/core/flow.js';
import { refusePaused } from '../../machines/core/host.js';
import { own } from '../../machines/core/records.js';
import { Refusal } from '../../machines/core/refusal.js';
import type { Seat } from '../../machines/core/seat.js';
import type { State } from '../../machines/core/state.js';
import { fightOf } from '../../machines/combat/host.js';
import { type Campaign, rules } from './campaign.js';
import { misfitOf } from './json-schema.js';
import { checkFit, checkWords } from './shapes.js';

/** The only reasons for which a command that fits its action's schema may be `invalid`. */
const BEYOND_SCHEMAS = [
  // One field against another, or against the rest of the sheet.
  /^manaTrack\.(size|ticks): /,
  /^wounds: .* more than maxWounds/,
  /^(patterns|grimoire)\[\d+\]\.(segments|flaw|benefit): .*(Mastered|Provisional)/,
  /^projects\[\d+\]\.progress: reaches its Complexity/,
  /comes from the \w+; leave one of the two out/,
  // Where a command ends, and what attributes there were, only the log knows.
  /^to: must be the last seq/,
  /^attribute: .* is not an attribute/,
  /^(intents\[\d+\]\.)?(complexity: .* is part of an assessment|reason: .* say why this is not)/,
  // Costs and decks are little languages of their own.
  /: the symbol .* is not supported|: is not a cost|holds several spells|is not a basic land or a colour|must hold at most 10000 cards/s,
  /^x: is missing; choose X/,
  // Two items of a list with the same key.
  /is used twice|is the same pattern as/,
];

export function checkOffer(campaign: Campaign, seat: Seat, action: Action): void {
  const example = `The example of ${action.id} for ${seat.id}, ${JSON.stringify(action.example)},`;
  checkFit(actionSchema, action, action.id);
  checkWords(action.title, action.id);

  const misfit = misfitOf(action.schema!, action.example);
  assert.ok(!misfit, `${example} does not fit its schema: ${misfit}`);
  const ruling = campaign.decide(seat, action.example);
  if (ruling instanceof Refusal) assert.fail(`${example} is refused as ${ruling.code}: ${ruling.detail}`);
}

export function checkRefusedSample(action: Action, command: unknown, { code, detail }: Refusal): void {
  checkWords(detail, 'A refusal');
  if (code !== 'invalid' || BEYOND_SCHEMAS.some((reason) => reason.test(detail))) return;
  assert.ok(
    misfitOf(action.schema!, command),
    `It fits the schema of ${action.id}, yet is invalid: ${detail}`,
  );
}

/** The flow that one waits for: a fight for the move on top of its stack, and a paused move for its fight. */
function awaitedBy(state: State, flow: Flow): string | undefined {
  if (isKind(flow, 'combat')) return flow.collision ? undefined : topOf(flow)?.move;
  if (isKind(flow, 'mana')) return fightOf(state, flow.character)?.id;
  return isKind(flow, 'move') && refusePaused({ rules, state }, flow.id) ? flow.within?.flow : undefined;
}

/** Each open flow has a waiting action, or waits for a flow that has. Two that wait for each other are stuck. */
export function checkNoFlowIsStuck({ position: { state } }: Campaign, actions: Action[]): void {
  for (const flow of Object.values(state.flows)) {
    const chain = new Set([flow]);
    for (const link of chain) {
      const awaited = own(state.flows, awaitedBy(state, link) ?? '');
      if (awaited) chain.add(awaited);
    }
    const goesOn = [...chain].some(({ id }) =>
      actions.some((action) => action.waiting && action.flow === id),
    );
    if (!goesOn) assert.fail(`Nobody has a waiting action for ${JSON.stringify([...chain])}.`);
  }
}
