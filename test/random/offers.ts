import assert from 'node:assert/strict';
import type { Action } from '../../machines/campaign/actions.js';
import { actionSchema } from '../../machines/campaign/schemas.js';
import { Refusal } from '../../machines/core/refusal.js';
import type { Seat } from '../../machines/core/seat.js';
import type { Campaign } from './campaign.js';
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

export function checkNoFlowIsStuck(campaign: Campaign, actions: Action[]): void {
  for (const flow of Object.values(campaign.position.state.flows)) {
    const waits = actions.some((action) => action.waiting && action.flow === flow.id);
    assert.ok(waits, `Nobody has a waiting action for ${JSON.stringify(flow)}.`);
  }
}
