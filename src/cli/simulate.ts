import { Command, InvalidArgumentError, Option } from 'commander';
import { POLICIES, simulationQuestionSchema } from '../../machines/analysis/simulation/question.js';
import { Refusal } from '../../machines/core/refusal.js';
import type { SimulationFlags } from '../tools/design/simulation-files.js';
import { FileFault } from '../platform/text/file-fault.js';
import { escapeControls } from '../platform/text/escape-controls.js';
import { parseYaml } from '../tools/yaml/yaml-file.js';
import { EXIT, EXIT_CODES, reportFailure } from './failure.js';
import { packOption } from './pack-option.js';
import { Progress } from './progress.js';
import { wholeNumber } from './question.js';

const usual = simulationQuestionSchema.parse({});

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('have bots play a move or a scenario thousands of times')
    .argument('<subject>', "a move's id, or a scenario file")
    .option('--runs <number>', 'how often it is played', wholeNumber, usual.runs)
    .option('--seed <text>', 'the same seed gives the same answer', usual.seed)
    .addOption(new Option('--gm <policy>', 'how the GM offers and picks').choices(POLICIES))
    .addOption(new Option('--player <policy>', 'how the players pick').choices(POLICIES))
    .option('--weight <id=number>', "an option's weight, where the rest weigh 1; may be repeated", withWeight)
    .option('--modifier <number>', 'added to every roll', wholeNumber)
    .option('--advantage', 'on every roll')
    .option('--disadvantage', 'on every roll')
    .option('--hard-move <yaml>', 'the effects of each Hard Move, such as "[{ type: wound }]"', yamlValue)
    .option('--sheet <yaml>', 'fields of the sheet of whoever makes the move', yamlValue)
    .option('--declaration <yaml>', "fields of the move's declaration", yamlValue)
    .option('--ruling <yaml>', "fields of the GM's ruling on it", yamlValue)
    .option('--no-rest', 'keep ticks from one attempt to the next')
    .addOption(packOption())
    .option(
      '--against <file>',
      'play it again with this pack, and show both; may be repeated',
      (file, files: string[] | undefined) => [...(files ?? []), file],
    )
    .option('--json', 'print the answer as JSON')
    .addHelpText('after', EXIT_CODES)
    .action(simulate);
}

type Flags = Partial<SimulationFlags> & { runs: number; weight?: Record<string, number>; json?: boolean };

async function simulate(
  subject: string,
  { json, weight, pack = [], against = [], ...flags }: Flags,
): Promise<void> {
  const { simulateFiles } = await import('../tools/design/simulation-files.js');
  const { simulationText } = await import('../tools/reports/simulation-text.js');
  const progress = new Progress('Simulating', 'runs');
  try {
    const asked = { ...flags, pack, against, weights: weight };
    const answer = await simulateFiles(subject, asked, (done, total) => progress.at(done, total));
    progress.end();
    if (answer instanceof Refusal) {
      console.error(escapeControls(`tablelog: ${answer.detail}`));
      process.exitCode = EXIT.refused;
      return;
    }
    const lines = json
      ? JSON.stringify(answer, undefined, 2).split('\n')
      : simulationText(answer, flags.runs);
    console.log(lines.map(escapeControls).join('\n'));
  } catch (error) {
    progress.end();
    reportFailure(error);
  }
}

function withWeight(text: string, weights: Record<string, number> = {}): Record<string, number> {
  const [, id, weight] = /^([^=]+)=(\d*\.?\d+)$/.exec(text) ?? [];
  if (id === undefined)
    throw new InvalidArgumentError("Give an option's id and a weight, such as channel-strain=3.");
  return { ...weights, [id]: Number(weight) };
}

function yamlValue(text: string): unknown {
  try {
    return parseYaml('', text).value;
  } catch (error) {
    throw error instanceof FileFault ? new InvalidArgumentError(error.fault) : error;
  }
}
