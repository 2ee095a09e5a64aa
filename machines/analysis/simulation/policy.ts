import { applyEffects } from '../../core/apply-effects.js';
import type { Fields } from '../../core/command.js';
import { REHEARSAL_DICE } from '../../core/dice.js';
import { DREADS } from '../../core/measure.js';
import { own } from '../../core/records.js';
import { sheetOf } from '../../core/sheet.js';
import { Table } from '../../core/table.js';
import { idsOf } from '../../games/moves/pack/structure.js';
import type { MoveFlow } from '../../games/moves/rules/flow.js';
import { currentPicking } from '../../games/moves/rules/outcome.js';
import { causeOf } from '../../games/moves/rules/scope.js';
import { MEASURES } from './answer.js';
import type { Policy } from './question.js';
import { BOTS_SEAT, type Run } from './run.js';
import { changeIn } from './tolls.js';

/** An option, with the fields that it asks for filled in. */
export type Candidate = Fields & { id: string };

/** Each rank counts only between options that tie in those before it. A condition may be a boon, so it has none. */
const HARMS = DREADS.map((level) => idsOf(MEASURES.filter(({ dread }) => dread === level)));

/** What the option would do at once to the mover's side, found by trying it on a scratch table. */
function harmOf({ rules, position }: Run, flow: MoveFlow, { id, ...given }: Candidate): number[] {
  const table = new Table(rules, position, 'move.choose', { seat: BOTS_SEAT, chance: REHEARSAL_DICE });
  const { effects = [] } = currentPicking(table, flow).options.find((option) => option.id === id) ?? {};
  const option = flow.offered?.find((offered) => offered.id === id)?.values ?? given;
  applyEffects(table, effects, causeOf(table, flow, id, { option }));

  const sideOf = (character: string): string => sheetOf(table.state, character).side;
  const suffered = table.events
    .flatMap((event) => changeIn(event) ?? [])
    .filter(({ character }) => sideOf(character) === sideOf(flow.character));
  return HARMS.map((measures) =>
    suffered.reduce((total, { measure, amount }) => total + (measures.includes(measure) ? amount : 0), 0),
  );
}

const byRanks = (a: number[], b: number[]): number =>
  a.map((rank, index) => rank - (b[index] ?? 0)).find((gap) => gap !== 0 && !Number.isNaN(gap)) ?? 0;

/** The options in the order that a policy likes them. Ties fall by chance. */
export function preferred(
  run: Run,
  flow: MoveFlow,
  candidates: readonly Candidate[],
  { policy, weights }: { policy: Policy; weights: Record<string, number> },
): Candidate[] {
  function ranksOf(candidate: Candidate): number[] {
    const whim = run.luck.whim();
    if (policy === 'random') return [whim];
    if (policy === 'least-harm') return [...harmOf(run, flow, candidate), whim];
    // Of exponential waits, each is the shortest in proportion to its rate.
    const weight = own(weights, candidate.id) ?? 1;
    return [weight === 0 ? Infinity : -Math.log(1 - whim) / weight, whim];
  }
  return candidates
    .map((candidate) => ({ candidate, ranks: ranksOf(candidate) }))
    .sort((a, b) => byRanks(a.ranks, b.ranks))
    .map(({ candidate }) => candidate);
}
