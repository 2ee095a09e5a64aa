import { distance } from 'fastest-levenshtein';
import type { Moment } from '../../core/game.js';
import { type Path, pathText } from '../../core/parse.js';
import { isList, isRecord } from '../../core/records.js';
import type { Warning } from '../../core/warning.js';
import { nearest, quoted } from '../../core/words.js';
import { games } from '../../games/games.js';
import { namesInPacks, namesOnSheets, type OpenNames } from './names-in-play.js';

const MOST_TYPOS = 10;
/** A name that is so few letters from one of the packs' is a slip, even if it has found its way onto a sheet. */
const SLIP = 2;

const SINGULAR = { attributes: 'attribute', resources: 'resource', roles: 'role' };
/** The words in these are a pack's or a client's own. */
const UNREAD = ['meta', 'pack', 'packs', 'declaration', 'ruling'];

interface Typed {
  kind: keyof OpenNames;
  name: string;
  path: Path;
}

function* typedAt(key: string, value: unknown, path: Path): Iterable<Typed> {
  if ((key === 'attributes' || key === 'resources') && isRecord(value)) {
    // A 0 is as good as nothing, and is how a slip is taken back.
    for (const name in value) if (value[name] !== 0) yield { kind: key, name, path: [...path, name] };
  } else if (key === 'roles' && isList(value)) {
    for (const [index, name] of value.entries())
      yield { kind: key, name: String(name), path: [...path, index] };
  } else if ((key === 'attribute' || key === 'resource') && typeof value === 'string') {
    if (!value.includes('$')) yield { kind: `${key}s`, name: value, path };
  } else if (key === 'number' && typeof value === 'string') {
    const [kind, name = ''] = value.split('.');
    if (kind === 'attributes' || kind === 'resources') yield { kind, name, path };
  } else if (!UNREAD.includes(key)) yield* typedIn(value, path);
}

function* typedIn(value: unknown, path: Path): Iterable<Typed> {
  if (isList(value)) for (const [index, item] of value.entries()) yield* typedIn(item, [...path, index]);
  else if (isRecord(value)) for (const key in value) yield* typedAt(key, value[key], [...path, key]);
}

function doubt(moment: Moment, { kind, name, path }: Typed): Warning | undefined {
  const declared = [...namesInPacks(moment)[kind], ...(kind === 'attributes' ? [] : games[kind])];
  if (declared.includes(name)) return undefined;
  const written = namesOnSheets(moment)[kind];
  const slipped = declared.find((other) => distance(name, other) <= Math.min(SLIP, name.length / 4));
  if (slipped === undefined && written.includes(name)) return undefined;
  const near = slipped ?? nearest(name, [...declared, ...written]);
  const help = near === undefined ? 'It is kept, but no move uses it.' : `Did you mean "${near}"?`;
  return {
    code: `unknown-${SINGULAR[kind]}`,
    message: `No pack in play has the ${SINGULAR[kind]} ${quoted(name)}. ${help}`,
    path: pathText(path),
    nearest: near,
  };
}

/** The attributes, resources and roles in a command that look misspelt. It goes only by what the seat can read. */
export function typosIn(moment: Moment, command: unknown): Warning[] {
  const judged = new Set<string>();
  const warnings: Warning[] = [];
  for (const typed of typedIn(command, [])) {
    const key = `${typed.kind} ${typed.name}`;
    const warning = judged.has(key) ? undefined : doubt(moment, typed);
    judged.add(key);
    if (warning && warnings.push(warning) === MOST_TYPOS) break;
  }
  return warnings;
}
