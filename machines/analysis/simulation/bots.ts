import { z } from 'zod';
import { waitsFor } from '../../campaign/waiting.js';
import { type Fields, unbatched } from '../../core/command.js';
import { flowOf, flowsOf } from '../../core/flow.js';
import { isRecord } from '../../core/records.js';
import type { Verdict } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import type { MoveFlow } from '../../games/moves/rules/flow.js';
import { currentAsk } from '../../games/moves/rules/outcome.js';
import { combinations } from '../../core/combinations.js';
import { preferred } from './policy.js';
import type { Policy, SimulationQuestion } from './question.js';
import { BOTS_SEAT, type Run } from './run.js';

export type Orders = SimulationQuestion & { gm: Policy; player: Policy };

const picksSchema = z.array(
  z.union([z.string().transform((id) => ({ id })), z.looseObject({ id: z.string() })]),
);

/** Play moves for the GM and the players. What they send starts from the examples that the engine proposes. */
export class Bots {
  constructor(
    private readonly run: Run,
    private readonly orders: Orders,
  ) {}

  /** Plays these open moves, or else all, to their ends, and the moves that they lead into. */
  finish(only?: unknown): Verdict {
    const others = flowsOf(this.run.position.state, 'move').filter(
      ({ id }) => only !== undefined && id !== only,
    );
    for (;;) {
      const { rules, state } = this.run.moment;
      const wait = waitsFor(rules, state, BOTS_SEAT).find(
        // A bot would only declare the same again, so it withdraws what it cannot roll.
        ({ type, flow }) =>
          type !== 'move.revise' &&
          state.flows[flow]?.kind === 'move' &&
          !others.some(({ id }) => id === flow),
      );
      if (!wait) return undefined;
      const refusal = this.answer(wait.type, flowOf(state, 'move', wait.flow), wait.for === GM);
      if (refusal) return refusal;
    }
  }

  private answer(type: string, flow: MoveFlow, byGm: boolean): Verdict {
    const refusal = type === 'move.roll' ? this.amend(flow) : undefined;
    return refusal ?? this.run.sendAny(this.commands(type, flow, byGm));
  }

  private amend(flow: MoveFlow): Verdict {
    const { modifier, advantage, disadvantage } = this.orders;
    if (modifier === 0 && !advantage && !disadvantage) return undefined;
    return this.run.send({
      type: 'move.amend',
      flow: flow.id,
      modifiers: [...flow.modifiers, { value: modifier, reason: 'Simulation' }],
      advantage: advantage || flow.advantage,
      disadvantage: disadvantage || flow.disadvantage,
    });
  }

  private *commands(type: string, flow: MoveFlow, byGm: boolean): Iterable<Fields> {
    const { moment } = this.run;
    const proposals = unbatched(moment, moment.rules.commands.get(type)?.propose(moment) ?? []);
    const examples = [...(proposals.find(({ fixed }) => fixed?.flow === flow.id)?.examples ?? [{}])];
    const ways =
      type === 'move.offer' || type === 'move.choose'
        ? this.picks(flow, examples, byGm)
        : examples.map((example) => ({ ...example, ...this.ordered(type, flow, example) }));
    for (const fields of ways) yield { type, flow: flow.id, ...fields };
  }

  /** What the designer has settled in the GM's place. */
  private ordered(type: string, flow: MoveFlow, example: Fields): Fields {
    const { move, ruling, hardMove } = this.orders;
    if (type === 'move.check' && ruling && flow.move === move)
      return { ruling: { ...(isRecord(example.ruling) && example.ruling), ...ruling } };
    const isHard = type === 'move.narrate' && currentAsk(this.run.moment, flow).type === 'hard-move';
    return isHard ? { effects: hardMove } : {};
  }

  /** There is an example that starts with each open option, and each has as many as must be picked. */
  private *picks(flow: MoveFlow, examples: readonly Fields[], byGm: boolean): Iterable<Fields> {
    const lists = examples.map(({ options }) => picksSchema.parse(options));
    const { gm, player, weights } = this.orders;
    const candidates = lists.flatMap((list) => list.slice(0, 1));
    const liked = preferred(this.run, flow, candidates, { policy: byGm ? gm : player, weights });
    for (const options of combinations(liked, lists[0]?.length ?? 0)) yield { options };
  }
}
