import type { Fields } from '../../core/command.js';
import type { Reading } from '../../core/game.js';
import { isList, isRecord, mapValues, without } from '../../core/records.js';
import { Refusal } from '../../core/refusal.js';
import { Bots, type Orders } from './bots.js';
import { luckOf } from './luck.js';
import { newCampaign, type Plan } from './plan.js';
import type { Script } from './question.js';
import { ENDLESS, Run } from './run.js';

/** Steps with no luck in them. Those that a scenario begins with are played only once. */
const SETTING_UP = /^(character\.(add|change)|campaign\.configure|pack\.(install|remove))$/;
/** At the first of these for a move, the bots play that move to its end. */
const LEFT_TO_BOTS = /^move\.(roll|offer|choose|narrate)$/;

const withoutDice = (value: unknown): unknown => (isRecord(value) ? without(value, 'dice') : value);

/** The command without the dice or cards that the table entered. */
function leftToChance(command: Fields): Fields {
  const fields = without(command, command.type === 'mana.draw' ? 'cards' : 'dice');
  return mapValues(fields, (value) => (isList(value) ? value.map(withoutDice) : value));
}

/** A run is the whole scenario: its cast declare what it says, and the dice and the bots decide the rest. */
export function scenarioPlan(reading: Reading, script: Script, orders: Orders): Plan | Refusal {
  const empty = newCampaign(reading, script.campaign);
  if (empty instanceof Refusal) return new Refusal(empty.code, `The scenario's campaign: ${empty.detail}`);
  const steps = script.steps.flatMap((step, index) =>
    step.refused
      ? []
      : [{ number: index + 1, as: step.as, type: String(step.do.type), command: leftToChance(step.do) }],
  );
  const played = steps.findIndex(({ type }) => !SETTING_UP.test(type));
  if (played < 0)
    return new Refusal('invalid', 'This scenario only sets the table. Add a step that declares a move.');

  const cast = [...new Set(script.steps.flatMap(({ as }) => as ?? []))];
  const setup = new Run(reading.rules, empty, luckOf(orders.seed, 0));
  for (const { number, command } of steps.slice(0, played)) {
    const refusal = setup.send(command);
    if (refusal) return new Refusal(refusal.code, `Step ${number}: ${refusal.detail}`);
    setup.seatPlayers(cast);
  }
  return {
    start: setup.position,
    play(run, skip) {
      const bots = new Bots(run, orders);
      for (const { number, as, type, command } of steps.slice(played)) {
        const byBots = LEFT_TO_BOTS.test(type);
        const refusal = byBots ? bots.finish(command.flow) : run.send(command, as);
        if (refusal && (byBots || refusal === ENDLESS)) return refusal;
        if (refusal) skip(number, refusal);
        run.seatPlayers(cast);
      }
      return bots.finish();
    },
  };
}
