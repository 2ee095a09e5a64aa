import { parse, type Path, pathText } from '../../../core/parse.js';
import { own } from '../../../core/records.js';
import { againstRules, Refusal, type Verdict } from '../../../core/refusal.js';
import { quoted, whatWouldWork } from '../../../core/words.js';
import { schemaOf } from '../pack/compile.js';
import { beyondBounds } from '../pack/field-bounds.js';
import { type Surroundings, type Fields, strayChoice, type Values } from '../pack/field.js';

export function refuseStray(fields: Fields, values: Values, around: Surroundings, path: Path): Verdict {
  const beyond = beyondBounds(fields, values, around);
  if (beyond) return againstRules(`${pathText(path)}.${beyond.key}: ${beyond.must}`);
  const stray = strayChoice(fields, values, around);
  if (!stray) return undefined;
  const known = stray.choices.map(({ id }) => id);
  const { about = [], type } = own(fields, stray.key) ?? {};
  const sight = type === 'character' ? 'It takes the id of a character whom the whole table can see.' : [];
  const help = [about, sight, whatWouldWork(stray.value, known)].flat().join(' ');
  return againstRules(`${pathText(path)}.${stray.key}: ${quoted(stray.value)} cannot be named here. ${help}`);
}

/** Checks what a command brings for a pack's fields: first the shape, then the choices of this moment. */
export function readValues(
  fields: Fields,
  given: unknown,
  around: Surroundings,
  path: Path,
): Values | Refusal {
  const values = parse(schemaOf(fields), given, path);
  return values instanceof Refusal ? values : (refuseStray(fields, values, around, path) ?? values);
}
