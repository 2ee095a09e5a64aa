import { joinedPins, pinOf } from '../../campaign/commands/packs.js';
import type { Reading, Rules } from '../../core/game.js';
import { invalidAt } from '../../core/parse.js';
import { firstRefusal, invalid, Refusal, type Verdict } from '../../core/refusal.js';
import type { PinnedPack } from '../../core/state.js';
import { quoted, whatWouldWork } from '../../core/words.js';
import type { Move } from '../../games/moves/pack/compile.js';
import { movesOf } from '../../games/moves/pack/library.js';
import { scalesOf } from '../../games/moves/pack/sheets.js';
import { pickingSteps } from '../usage/picking-steps.js';
import type { Simulation } from './answer.js';
import type { Orders } from './bots.js';
import { mentionsOf } from '../../games/moves/pack/mentions.js';
import { movePlan } from './move-plan.js';
import type { Plan } from './plan.js';
import { playRuns } from './play-runs.js';
import type { SimulationQuestion } from './question.js';
import { scenarioPlan } from './scenario-plan.js';

function ordersOf(asked: SimulationQuestion): Orders | Refusal {
  const weighed = Object.keys(asked.weights).length > 0;
  const usual = weighed ? 'weighted' : 'random';
  const { gm = usual, player = usual } = asked;
  if (weighed && gm !== 'weighted' && player !== 'weighted')
    return invalidAt(['weights'], 'they do nothing unless the GM or the player is weighted');
  return { ...asked, gm, player };
}

function planOf(reading: Reading, orders: Orders): Plan | Refusal {
  const { move, scenario } = orders;
  if (move !== undefined && !scenario) return movePlan(reading, move, orders);
  if (move !== undefined || !scenario) return invalid('Give either a move or a scenario to simulate.');
  const stray = (['sheet', 'declaration', 'ruling'] as const).find((field) => orders[field]);
  return stray
    ? invalidAt([stray], 'goes with a move; a scenario says this in its steps')
    : scenarioPlan(reading, scenario, orders);
}

/** Each may name what the packs in play have, and those before it. */
function rivalPins(rules: Rules, against: readonly object[], inPlay: PinnedPack[]): PinnedPack[] | Refusal {
  const pins: PinnedPack[] = [];
  for (const [index, pack] of against.entries()) {
    const pin = pinOf(rules, pack, ['against', index], joinedPins([...inPlay, ...pins]));
    if (pin instanceof Refusal) return pin;
    pins.push(pin);
  }
  return pins;
}

/** The move that is simulated and those that it may lead into; in a scenario, any. */
function movesMet(reading: Reading, { move, hardMove }: Orders): readonly Move[] {
  const moves = movesOf(reading);
  if (move === undefined) return moves;
  const named = new Set([move, ...mentionsOf('move', [hardMove, scalesOf(reading)])]);
  const byId = new Map(moves.map((each) => [each.id, each]));
  for (const id of named) for (const next of mentionsOf('move', byId.get(id))) named.add(next);
  return [...named].some((id) => id.includes('$')) ? moves : moves.filter(({ id }) => named.has(id));
}

function refuseWeights({ rules }: Reading, plans: readonly Plan[], orders: Orders): Verdict {
  const { weights, scenario } = orders;
  const options = plans
    .flatMap(({ start }) => movesMet({ rules, state: start.state }, orders))
    .flatMap(pickingSteps)
    .flatMap(({ ask }) => ask.options);
  const installedLater = scenario?.steps.map((step) => step.do.pack);
  const known = [...new Set([...options.map(({ id }) => id), ...mentionsOf('id', installedLater)])];
  return firstRefusal(Object.keys(weights), (id) =>
    known.includes(id)
      ? undefined
      : invalidAt(['weights'], `${quoted(id)} is not an option here. ${whatWouldWork(id, known)}`),
  );
}

/** Has bots play a move or a scenario many times over. `onProgress` hears of each run. */
export function simulate(
  reading: Reading,
  asked: SimulationQuestion,
  onProgress?: (done: number, total: number) => void,
): Simulation | Refusal {
  const { rules, state } = reading;
  const orders = ordersOf(asked);
  if (orders instanceof Refusal) return orders;
  const plan = planOf(reading, orders);
  if (plan instanceof Refusal) return plan;
  const pins = rivalPins(rules, asked.against, plan.start.state.packs);
  if (pins instanceof Refusal) return pins;
  const other = { rules, state: { ...state, packs: joinedPins([...state.packs, ...pins]) } };
  const rival = pins.length > 0 ? planOf(other, orders) : undefined;
  if (rival instanceof Refusal) return new Refusal(rival.code, `against: ${rival.detail}`);
  const plans = rival ? [plan, rival] : [plan];
  const refusal = refuseWeights(reading, plans, orders);
  if (refusal) return refusal;

  const { seed, gm, player, runs } = orders;
  const total = plans.length * runs;
  const result = playRuns(rules, plan, orders, (done) => onProgress?.(done, total));
  if (result instanceof Refusal) return result;
  const against = rival && playRuns(rules, rival, orders, (done) => onProgress?.(runs + done, total));
  if (against instanceof Refusal) return against;
  return { seed, gm, player, result, ...(against && { against }) };
}
