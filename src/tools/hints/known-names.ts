import type { Reading } from '../../../machines/core/game.js';
import type { Path } from '../../../machines/core/parse.js';
import { isList, isRecord, without } from '../../../machines/core/records.js';
import { lintPack } from '../../../machines/games/moves/lint/lint.js';
import { packSchema } from '../../../machines/games/moves/pack/format.js';
import { packsOf } from '../../../machines/games/moves/pack/library.js';
import { excessOf } from '../../../machines/games/moves/pack/limits.js';
import { shapeFaults } from '../../../machines/games/moves/pack/shape.js';
import { MARK } from './cursor.js';
import { type Form, formsAt, partOf } from './forms.js';

const MOST_ROUNDS = 5;
const MOST_PATCHES = 50;

/** A copy with `part` at `path`, or with nothing there. */
export function withPart(value: unknown, [step, ...rest]: Path, part: unknown): unknown {
  if (step === undefined) return part;
  const inner = withPart(partOf(value, step), rest, part);
  if (isList(value)) return value.map((item, index) => (index === step ? inner : item));
  if (!isRecord(value)) return value;
  return inner === undefined ? without(value, String(step)) : { ...value, [step]: inner };
}

function standInFor(forms: readonly Form[]): unknown {
  const rule = forms.find((form) => form.rule.type !== undefined)?.rule;
  if (!rule) return undefined;
  if (rule.type === 'array') return rule.minItems ? [{}] : [];
  if (rule.type === 'object') return {};
  return rule.const ?? rule.enum?.[0] ?? rule.default ?? (rule.type === 'integer' ? 1 : 'x');
}

const leadsTo = (path: Path, goal: Path): boolean => path.every((step, index) => step === goal[index]);

/** Lint passes over a move that is misshapen, as one that is being typed mostly is. So its gaps are filled first. */
function patched(pack: unknown, spared: Path, rounds = MOST_ROUNDS): unknown {
  const faults = shapeFaults(packSchema, pack, []).filter(({ path }) => !leadsTo(path, spared));
  if (faults.length === 0 || rounds === 0) return pack;
  const better = faults.slice(0, MOST_PATCHES).reduce((value, { code, path }) => {
    const standIn = code === 'unknown-field' ? undefined : standInFor(formsAt(value, path));
    return withPart(value, path, standIn);
  }, pack);
  return patched(better, spared, rounds - 1);
}

/** A band is linted only once it has an outcome, and bands are written first. A lone `outcome` serves them all. */
function withOutcomes(pack: unknown, [key, index = 0, part]: Path): unknown {
  if (key !== 'bands' && part !== 'bands') return pack;
  return withPart(pack, ['moves', key === 'bands' ? 0 : index, 'outcome'], { text: 'x' });
}

/** Asks lint what it would take in place of the mark at `path`, so that completion and lint never disagree. */
export function knownNames(reading: Reading, pack: unknown, path: Path): readonly string[] {
  if (excessOf(pack)) return [];
  const { faults } = lintPack(reading.rules, withOutcomes(patched(pack, path), path), packsOf(reading));
  return faults.find(({ known, message }) => known && message.includes(MARK))?.known ?? [];
}
