import { FileFault } from '../../platform/text/file-fault.js';
import { absentPlayerFault, type Fault, faultOf } from './expectations.js';
import { keysAt } from './mismatch.js';
import { Players } from './players.js';
import type { Scenario } from './scenario.js';
import type { OpenDriver, Reply, ScenarioDriver } from './driver.js';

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
  origin: ScenarioDriver['origin'];
  ok: boolean;
  failure?: Failure;
  steps: PlayedStep[];
  /** The GM's, after the last step that was played. */
  state: unknown;
}

/** Plays up to the first step that does not hold. */
export async function play(
  scenario: Scenario,
  open: OpenDriver,
  onStep?: (played: PlayedStep) => void,
): Promise<Outcome> {
  const { file, title, lineOf } = scenario;
  const driver = await open(scenario.campaign);
  if ('refused' in driver) throw new FileFault(file, lineOf(['campaign']), driver.refused.detail);

  const players = new Players(driver, new Set(scenario.steps.map((step) => step.as)));
  const steps: PlayedStep[] = [];
  let state = await driver.state();

  const outcome = (failure?: Failure): Outcome => {
    return { file, title, origin: driver.origin, ok: !failure, failure, steps, state };
  };
  const failedAt = (index: number, { at, ...fault }: Fault): Outcome =>
    outcome({ step: index + 1, line: lineOf(['steps', index, ...at]), ...fault });

  for (const [index, step] of scenario.steps.entries()) {
    await players.seat(keysAt(state, ['characters']));
    const seat = step.as === undefined ? driver.gm : players.of(step.as);
    if (!seat) return failedAt(index, absentPlayerFault(step.as ?? '', state));

    const reply = await seat.send(step.do);
    const played = {
      step: index + 1,
      line: lineOf(['steps', index]),
      as: step.as,
      command: step.do,
      ...reply,
    };
    steps.push(played);
    onStep?.(played);

    state = await driver.state();
    const fault = faultOf(step, reply, state);
    if (fault) return failedAt(index, fault);
  }
  return outcome();
}
