import { defenceUnused } from '../../../common/attack-events.js';
import { type Admission, type Guest, hostsOf, type Opening } from '../../../common/hosting.js';
import { characterDowned } from '../../../common/wounds.js';
import { flowClosed, flowsOf, isKind } from '../../../core/flow.js';
import { type Moment, whenever } from '../../../core/game.js';
import { advance, inFlow, takes } from '../../../core/machine.js';
import { invalidAt } from '../../../core/parse.js';
import { own } from '../../../core/records.js';
import { againstRules, type Refusal } from '../../../core/refusal.js';
import type { Move } from '../pack/compile.js';
import { moveOf } from '../pack/library.js';
import { moveLeft } from './events.js';
import { isHit, payloadOf } from './hitting.js';

/** Asks the character's fight, if they are in one, what place the move has in its round. */
export function seekAdmission(moment: Moment, guest: Guest): Admission | Refusal {
  const { move, intent, against } = guest;
  if (against !== undefined && !move.defends)
    return againstRules(`${move.name} does not answer an attack. Leave out against.`);
  for (const host of hostsOf(moment)) {
    const answer = host.admit(moment, guest);
    if (answer) return answer;
  }
  if (intent !== undefined) return againstRules('This character is in no fight. Leave out intent.');
  return against === undefined ? {} : invalidAt(['against'], 'is for a fight, and this character is in none');
}

export function openingFor(moment: Moment, character: string, move: Move): Opening | undefined {
  return hostsOf(moment)
    .map((host) => host.opening(moment, character, move))
    .find(Boolean);
}

/** Tells the fight how a move inside it ended. Outside one, a defence that the move never met is told here. */
export const reportToHost = whenever(flowClosed, (table, event, before) => {
  const flow = own(before.flows, event.flow ?? '');
  if (!isKind(flow, 'move')) return;
  const host = flow.within && hostsOf(table).find((one) => one.waitsFor(table.state, flow.id));
  if (!host && !flow.defences) return;
  const move = moveOf({ rules: table.rules, state: before }, flow);
  const outcome = event.data.outcome !== 'resolved' ? 'abandoned' : isHit(move, flow) ? 'done' : 'failed';
  const told = { flow: flow.id, flowSeq: flow.seq, name: flow.name, total: flow.roll?.total };
  if (host) host.settle(table, { outcome, move: told, ...payloadOf(move, flow) });
  else if (outcome !== 'done')
    for (const { protects, by } of flow.defences?.filter(({ met }) => !met) ?? [])
      table.record(defenceUnused, { protects, by });
});

/** Someone who goes down makes no move and helps in none. A fight says for itself what becomes of its intents. */
export const dropFallen = whenever(characterDowned, (table, { data: { character } }) => {
  for (const flow of flowsOf(table.state, 'move').filter((open) => takes(table, open, 'move.withdraw'))) {
    inFlow(table, flow, () => {
      if (flow.helpers.some((helper) => helper.character === character)) {
        table.record(moveLeft, { character });
        advance(table, flow.id, 'move.leave');
      } else if (flow.character === character && !flow.within) advance(table, flow.id, 'move.cancel');
    });
  }
});
