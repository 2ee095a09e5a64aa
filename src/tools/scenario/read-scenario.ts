import { dirname, isAbsolute, join } from 'node:path';
import { isList, isRecord } from '../../../machines/core/records.js';
import { FileFault } from '../../platform/text/file-fault.js';
import { type Scenario, scenarioOf, type Step } from './scenario.js';
import { type Path, readYamlFile, type YamlFile } from '../yaml/yaml-file.js';

/** The id of a built-in pack has no dot or slash. */
const isPath = (pack: unknown): pack is string => typeof pack === 'string' && /[./\\]/.test(pack);

/** Reads a scenario, with the packs that it names by path in their places. */
export async function readScenario(file: string, warn?: (line: string) => void): Promise<Scenario> {
  async function read(path: string): Promise<YamlFile> {
    const yaml = await readYamlFile(path);
    for (const { span, explained } of yaml.doubts)
      warn?.(`${path}:${span.line}: warning: ${explained.message} ${explained.fix}`);
    return yaml;
  }
  const scenario = scenarioOf(await read(file));

  async function loaded(pack: unknown, at: Path): Promise<unknown> {
    if (!isPath(pack)) return pack;
    const path = pack.replaceAll('\\', '/');
    const packFile = isAbsolute(path) ? path : join(dirname(file), path);
    const { value } = await read(packFile).catch((error: unknown) => {
      const unread = error instanceof FileFault && error.line === undefined;
      throw unread ? new FileFault(file, scenario.lineOf(at), error.message) : error;
    });
    if (!isRecord(value)) throw new FileFault(packFile, 1, 'A pack is a mapping with an id and moves.');
    return value;
  }

  const campaign = { ...scenario.campaign };
  if (isList(campaign.packs)) {
    const packs: unknown[] = [];
    for (const [index, pack] of campaign.packs.entries())
      packs.push(await loaded(pack, ['campaign', 'packs', index]));
    campaign.packs = packs;
  }

  const steps: Step[] = [];
  for (const [index, step] of scenario.steps.entries()) {
    if (step.do.type !== 'pack.install' || !isPath(step.do.pack)) steps.push(step);
    else {
      const pack = await loaded(step.do.pack, ['steps', index, 'do', 'pack']);
      steps.push({ ...step, do: { ...step.do, pack } });
    }
  }
  return { ...scenario, campaign, steps };
}
