import { readingOf } from '../../machines/analysis/design.js';
import type { Simulation } from '../../machines/analysis/simulation/answer.js';
import { simulationQuestionSchema } from '../../machines/analysis/simulation/question.js';
import { simulate } from '../../machines/analysis/simulation/simulate.js';
import { parse } from '../../machines/core/parse.js';
import { Refusal } from '../../machines/core/refusal.js';
import { builtInRules } from '../packs/built-in-rules.js';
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
  const [design, rival] = [await designOfFiles(pack), await designOfFiles(against)];
  const asked = parse(simulationQuestionSchema, {
    ...fields,
    ...(isPath(subject) ? { scenario: await readScenario(subject) } : { move: subject }),
    against: rival.packs.flatMap(({ source }): unknown[] =>
      source === undefined ? [] : [JSON.parse(source)],
    ),
  });
  return asked instanceof Refusal ? asked : simulate(readingOf(builtInRules(), design), asked, onProgress);
}
