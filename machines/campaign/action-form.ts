import type { Fields } from '../core/command.js';
import { branchesOf, fieldsOf, type JsonSchema } from '../core/json-rule.js';
import { invalidAt } from '../core/parse.js';
import { isRecord, without } from '../core/records.js';
import { invalid, Refusal } from '../core/refusal.js';
import { listed, quoted, whatWouldWork } from '../core/words.js';
import { formSchemaFor } from './action-schema.js';
import { byItsCheck, type Offered } from './candidates.js';
import { partOf } from './needs/flatten.js';
import type { Need } from './needs/need.js';
import { type Part, valueIn } from './needs/part.js';
import { keptAt, liesIn, withoutPath, withValueAt } from './needs/paths.js';
import { isBlank, readValue } from './needs/read-value.js';

interface Form extends Part {
  /** The fields of the command that are a person's to give. */
  open: string[];
  settled: string[];
}

/** The paths, at any depth, of the optional fields that an example fills in and does not suggest. */
function placeholdersIn(rule: JsonSchema, example: unknown, suggested: unknown): string[] {
  if (!isRecord(example) || example === suggested) return [];
  return branchesOf(rule).flatMap((branch) =>
    fieldsOf(branch).flatMap(([key, field]) => {
      const [value, suggestion] = [valueIn(example, key), valueIn(suggested, key)];
      const isOne = !branch.required?.includes(key) && value !== undefined && suggestion === undefined;
      return [
        ...(isOne ? [key] : []),
        ...placeholdersIn(field, value, suggestion).map((path) => `${key}.${path}`),
      ];
    }),
  );
}

/** The fields that are optional by their schema, and yet are wanted by the rules at this moment. */
function dueByTheRules({ moment, candidate: { kind }, example }: Offered, placeholders: string[]): string[] {
  const passesWithout = (paths: string[]): boolean =>
    !byItsCheck(moment, kind, paths.reduce(withoutPath, example));
  if (placeholders.length === 0 || passesWithout(placeholders)) return [];
  return placeholders.filter((path) => !passesWithout([path]));
}

function formOf(offered: Offered): Form {
  const { moment, candidate, example } = offered;
  const { suggests = [], present, several = false } = candidate.proposal;
  const schema = formSchemaFor(moment, candidate);
  const paths = typeof suggests === 'function' ? suggests(example) : suggests;
  const suggested = paths === true ? example : keptAt(example, paths);
  const open = fieldsOf(schema).map(([key]) => key);
  const due = dueByTheRules(offered, placeholdersIn(schema, example, suggested));
  const settled = ['type', 'revision', ...Object.keys(candidate.proposal.fixed ?? {})];
  const part = partOf(schema, {
    form: { schema, several, settled, due },
    ...{ path: '', title: '', required: true, withinOptional: false },
    ...{ example, suggested, present: present?.() },
  });
  return { ...part, open, settled };
}

/** What a person must supply for an action, and then the few options that tables often use. */
export function needsOf(offered: Offered): Need[] {
  return formOf(offered).needs.toSorted((a, b) => Number(a.optional ?? false) - Number(b.optional ?? false));
}

function refusePath({ needs, open, settled }: Form, path: string): Refusal | undefined {
  if (settled.some((other) => liesIn(path, other) || liesIn(other, path)))
    return invalidAt([path], 'is settled by this action. Leave it out, or take another action');
  if (open.some((key) => liesIn(path, key))) return undefined;
  const help = whatWouldWork(
    path,
    needs.map((need) => need.path),
  );
  return invalid(`${quoted(path)} is not a need of this action. ${help}`);
}

/**
 * The command that an action and a person's values make. It holds no placeholder. It holds no `revision` either:
 * the action's id has said whether it still means the same. A path that is no need takes its JSON as it is.
 */
export function commandFor(offered: Offered, values: Fields): Fields | Refusal {
  const form = formOf(offered);
  const [given, beside] = [new Map<string, unknown>(), new Map<string, unknown>()];
  for (const [path, typed] of Object.entries(values)) {
    const need = form.needs.find((one) => one.path === path);
    const refusal = need ? undefined : refusePath(form, path);
    if (refusal) return refusal;
    if (isBlank(typed)) continue;
    const value = need ? readValue(need, typed) : typed;
    if (value instanceof Refusal) return value;
    (need ? given : beside).set(path, value);
  }
  const missed: Need[] = [];
  const filled = form.fill({ given, missing: missed });
  const missing = missed.filter(({ path }) => ![...beside.keys()].some((other) => liesIn(path, other)));
  if (missing.length > 0) {
    const names = listed(missing.map(({ title, path }) => `${title} (${path})`));
    return invalid(`${quoted(offered.candidate.proposal.title)} still needs ${names}.`);
  }
  const fields = [...beside].reduce((all, [path, value]) => withValueAt(all, path.split('.'), value), filled);
  const { kind, proposal } = offered.candidate;
  // With no example, the bare command is one that does something.
  if (proposal.present && proposal.examples && Object.keys(fields ?? {}).length === 0)
    return invalid(`${quoted(proposal.title)} would change nothing. Give a new value for one of its needs.`);
  return { type: kind.type, ...without(proposal.fixed ?? {}, 'revision'), ...(isRecord(fields) && fields) };
}
