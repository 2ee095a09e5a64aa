import { parse as parsePath } from 'node:path';
import { z } from 'zod';
import { REFUSAL_CODES } from '../../../machines/core/refusal.js';
import { problemSchema } from '../../platform/problem.js';
import { FileFault } from '../../platform/text/file-fault.js';
import type { Path, YamlFile } from '../yaml/yaml-file.js';

/** Not `z.record`, which would drop a key named `__proto__` and so let its expectation pass unread. */
function mapping(example: string): z.ZodType<Record<string, unknown>> {
  return z.custom<Record<string, unknown>>(
    (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
    `must be a mapping, such as ${example}`,
  );
}

function onlyKeys<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape).join(', ');
  return z.strictObject(shape, {
    error: ({ code }) =>
      code === 'unrecognized_keys'
        ? `is not known here. Use: ${keys}`
        : `must be a mapping with the keys ${keys}`,
  });
}

const CODES = problemSchema.shape.code.options;

/** YAML leaves `yes` and `no` as text, and people write them for true and false. */
const refusedSchema = z.union(
  [z.boolean(), z.enum(CODES), z.stringbool()],
  `must be true or an error's code: ${REFUSAL_CODES.join(', ')}`,
);

/** Commands are left for the game to judge, since a step may send a bad one on purpose. */
const stepSchema = onlyKeys({
  do: mapping('{ type: scene.end }'),
  as: z.string("must be a character's id").optional(),
  refused: refusedSchema.optional(),
  events: z.array(mapping('{ type: move.rolled }'), 'must be a list of events').optional(),
  expect: mapping('{ characters.ada.wounds: 1 }').optional(),
}).refine((step) => !(step.refused && step.events?.length), {
  path: ['events'],
  error: "can't match, as a refused command has no events",
});

const scenarioSchema = onlyKeys({
  title: z.string('must be text').nullish(),
  campaign: mapping('{ name: The gate, dice: table }').optional(),
  steps: z.array(stepSchema, 'must be a list of steps').min(1, 'must have a step'),
});

export type Step = z.infer<typeof stepSchema>;

export interface Scenario extends Pick<YamlFile, 'file' | 'lineOf'> {
  title: string;
  /** As `POST /v1/campaigns` takes it. */
  campaign: Record<string, unknown>;
  steps: Step[];
}

export function scenarioOf({ file, value, lineOf }: YamlFile): Scenario {
  const parsed = scenarioSchema.safeParse(value);
  if (!parsed.success) {
    const { path, message } = likeliestCause(parsed.error.issues);
    throw new FileFault(file, lineOf(path), `${nameOf(path)} ${message}.`);
  }
  const { campaign, steps } = parsed.data;
  const title = parsed.data.title?.replace(/\s+/g, ' ').trim() || parsePath(file).name;
  return { file, lineOf, title, campaign: { name: title, ...campaign }, steps };
}

/** A misspelt key also leaves the right one missing, and the spelling is what to mend. */
function likeliestCause(issues: z.core.$ZodIssue[]): { path: Path; message: string } {
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown) return { path: [...unknown.path, ...unknown.keys.slice(0, 1)], message: unknown.message };
  return issues[0] ?? { path: [], message: 'is not valid' };
}

function nameOf(path: Path): string {
  const [top, index, ...rest] = path;
  if (top === undefined) return 'A scenario';
  if (top !== 'steps' || typeof index !== 'number') return `"${String(top)}"`;
  return rest.length ? `In step ${index + 1}, "${z.core.toDotPath(rest)}"` : `Step ${index + 1}`;
}
