import { bentOf } from '../../../common/aim.js';
import type { KnownUse } from '../../../common/hosting.js';
import { recallEffects } from '../../../common/memory.js';
import type { Effect } from '../../../core/effect.js';
import type { Reading } from '../../../core/game.js';
import { keepWhere, own } from '../../../core/records.js';
import { attributeOf, sheetOf } from '../../../core/sheet.js';
import type { Move } from '../pack/compile.js';
import { countsFor } from '../pack/field-bounds.js';
import { choicesFor, exampleValues, type Values } from '../pack/field.js';
import { movesOf } from '../pack/library.js';
import { declarationFields, type Given } from './declaration.js';
import { recallable } from './recall.js';
import { surroundingsOf } from './scope.js';

/** Each is checked for each character, so without a limit a crowd would make a list of actions slow. */
const MOST_CHARACTERS_TRIED = 20;

/** The attribute that suits the character best, if the move leaves a choice. */
export function bestAttribute({ state }: Reading, move: Move, character: string): Pick<Given, 'attribute'> {
  const sheet = sheetOf(state, character);
  const [attribute, other] = move.attributes.toSorted(
    (a, b) => attributeOf(sheet, b) - attributeOf(sheet, a),
  );
  return other === undefined ? {} : { attribute };
}

const asGiven = (reading: Reading, move: Move, character: string, declaration: Values): Given => ({
  ...bestAttribute(reading, move, character),
  ...(Object.keys(declaration).length > 0 && { declaration }),
});

function recalling(move: Move, fresh: Values, entry: { id: string; declaration: Values }): Values {
  const rest = keepWhere(fresh, (_value, key) => !Object.hasOwn(entry.declaration, key));
  return { ...rest, [move.recall?.field ?? '']: entry.id };
}

/** Declarations to try: a new one, each that could be recalled, and then other new ones. */
function* declarationsToTry(reading: Reading, move: Move, character: string): Iterable<Values> {
  const around = surroundingsOf(reading, move, { character });
  const fresh = exampleValues(move.declaration, around);
  yield fresh;
  const entries = recallable(reading, move, character);
  for (const entry of entries) yield recalling(move, fresh, entry);
  for (const [key, field] of Object.entries(move.declaration)) {
    const { many, type } = field;
    const ids = (choicesFor(field, around) ?? []).map(({ id }) => id);
    const isCharacter = type === 'character';
    const length = Math.max(1, isCharacter ? countsFor(field, around).min : 1);
    for (const [index, id] of ids.entries()) {
      // The last is the move's own maker, who is always tried.
      if (isCharacter && index >= MOST_CHARACTERS_TRIED && index < ids.length - 1) continue;
      yield { ...fresh, [key]: many ? [...ids, ...ids].slice(index, index + length) : id };
    }
    const words = fresh[key];
    if (typeof words !== 'string' || (type !== 'text' && type !== 'name')) continue;
    // One more than there are entries, so that one is like none of them.
    for (let number = 2; number <= entries.length + 2; number++)
      yield { ...fresh, [key]: `${words} ${number}` };
  }
}

export function* exampleDeclarations(reading: Reading, move: Move, character: string): Iterable<Given> {
  for (const declaration of declarationsToTry(reading, move, character))
    yield asGiven(reading, move, character, declaration);
}

/** What a hit is remembered to do, for a declaration that names or describes a known spell. */
export function knownEffects(
  reading: Reading,
  move: Move,
  character: string,
  declaration: Values,
): Effect[] | undefined {
  if (move.recall?.effects !== 'cast') return undefined;
  const id = own(declaration, move.recall.field);
  return recallEffects(reading, character, {
    list: move.recall.from,
    id: typeof id === 'string' ? id : undefined,
    declaration,
  });
}

function harmsOf(reading: Reading, move: Move, character: string, declaration: Values): boolean | undefined {
  const bent = bentOf(reading, knownEffects(reading, move, character, declaration));
  // A mark is more often meant for a foe.
  return bent && bent !== 'friend';
}

/** The spells and projects that a character might take up again with this move. */
export function knownUses(reading: Reading, move: Move, character: string): KnownUse[] {
  const { recall } = move;
  if (!recall) return [];
  const fresh = exampleValues(move.declaration, surroundingsOf(reading, move, { character }));
  // A list's own words are for the first move that uses it: a pattern is cast, and only then researched.
  const isItsOwn = movesOf(reading).find((other) => other.recall?.from === recall.from) === move;
  return recallable(reading, move, character).map((entry) => ({
    id: entry.id,
    title: (isItsOwn ? entry.again : undefined) ?? `${move.name}: ${entry.title}`,
    group: reading.rules.lists.get(recall.from)?.group,
    example: asGiven(reading, move, character, recalling(move, fresh, entry)),
    harms: harmsOf(reading, move, character, { ...entry.declaration, [recall.field]: entry.id }),
    suggests: ['attribute', `declaration.${recall.field}`],
    fields: () => declarationFields(reading, move, character, entry.id),
  }));
}
