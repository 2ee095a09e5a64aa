import { designOf, readingOf } from '../../../machines/analysis/design.js';
import type { Simulation } from '../../../machines/analysis/simulation/answer.js';
import { newCampaign } from '../../../machines/analysis/simulation/plan.js';
import { simulationQuestionSchema } from '../../../machines/analysis/simulation/question.js';
import { simulate } from '../../../machines/analysis/simulation/simulate.js';
import { parse } from '../../../machines/core/parse.js';
import { Refusal } from '../../../machines/core/refusal.js';
import { builtInRules } from '../../log/built-in-rules.js';
import { designOfFiles } from '../packs/pack-files.js';
import { readScenario } from '../scenario/read-scenario.js';

/** Paths of packs, beside any fields of a simulation's question. */
export interface SimulationFlags {
  pack: string[];
  against: string[];
  [field: string]: unknown;
}

/** The id of a move has no dot or slash. */
const isPath = (subject: string): boolean => /[./\\]/.test(subject);

/** Simulates a move or a scenario file. A file that cannot be read throws a `FileFault`. */
export async function simulateFiles(
  subject: string,
  { pack, against, ...fields }: SimulationFlags,
  onProgress?: (done: number, total: number) => void,
): Promise<Simulation | Refusal> {
  const reading = readingOf(builtInRules(), await designOfFiles(pack));
  const scenario = isPath(subject) ? await readScenario(subject) : undefined;
  const table = newCampaign(reading, scenario?.campaign);
  // The simulation says what is wrong with a campaign that cannot begin.
  const inPlay = designOf(table instanceof Refusal ? reading.state : table.state);
  const rival = await designOfFiles(against, inPlay);
  const asked = parse(simulationQuestionSchema, {
    ...fields,
    ...(scenario ? { scenario } : { move: subject }),
    against: rival.packs.flatMap((pin): unknown[] =>
      pin.source === undefined || inPlay.packs.includes(pin) ? [] : [JSON.parse(pin.source)],
    ),
  });
  return asked instanceof Refusal ? asked : simulate(reading, asked, onProgress);
}
