import { FileFault } from './file-fault.js';
import { absentPlayerFault, type Fault, faultOf } from './judge.js';
import { keysAt } from './mismatch.js';
import { Players } from './players.js';
import type { Scenario } from './scenario.js';
import type { OpenTable, Reply, Table } from './table.js';

export type PlayedStep = {
  step: number;
  line: number;
  as?: string;
  command: Record<string, unknown>;
} & Reply;

export interface Failure {
  step: number;
  line: number;
  expected: string;
  found: string;
}

export interface Outcome {
  file: string;
  title: string;
  origin: Table['origin'];
  ok: boolean;
  failure?: Failure;
  steps: PlayedStep[];
  /** The GM's, after the last step that was played. */
  state: unknown;
}

/** Plays up to the first step that does not hold. */
export async function play(
  scenario: Scenario,
  open: OpenTable,
  onStep?: (played: PlayedStep) => void,
): Promise<Outcome> {
  const { file, title, lineOf } = scenario;
  const table = await open(scenario.campaign);
  if ('refused' in table) throw new FileFault(file, lineOf(['campaign']), table.refused.detail);

  const players = new Players(table, new Set(scenario.steps.map((step) => step.as)));
  const steps: PlayedStep[] = [];
  let state = await table.state();

  const outcome = (failure?: Failure): Outcome => {
    return { file, title, origin: table.origin, ok: !failure, failure, steps, state };
  };
  const failedAt = (index: number, { at, ...fault }: Fault): Outcome =>
    outcome({ step: index + 1, line: lineOf(['steps', index, ...at]), ...fault });

  for (const [index, step] of scenario.steps.entries()) {
    await players.seat(keysAt(state, ['characters']));
    const sender = step.as === undefined ? table.gm : players.of(step.as);
    if (!sender) return failedAt(index, absentPlayerFault(step.as ?? '', state));

    const reply = await sender.send(step.do);
    const played = {
      step: index + 1,
      line: lineOf(['steps', index]),
      as: step.as,
      command: step.do,
      ...reply,
    };
    steps.push(played);
    onStep?.(played);

    state = await table.state();
    const fault = faultOf(step, reply, state);
    if (fault) return failedAt(index, fault);
  }
  return outcome();
}
