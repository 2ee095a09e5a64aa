import type { Cause } from '../../../core/apply-effects.js';
import type { ListEntry } from '../../../core/condition.js';
import { sum } from '../../../core/expression-operations.js';
import { numberBy } from '../../../core/expression-value.js';
import { flowOf } from '../../../core/flow.js';
import type { Reading } from '../../../core/game.js';
import type { Choice } from '../../../core/fields.js';
import { isList, sortedValues } from '../../../core/records.js';
import { fill, lookUp, pathsIn, readsSecret, type Scope } from '../../../core/reference.js';
import { sheetChoices, sheetOf } from '../../../core/sheet.js';
import { titled } from '../../../core/words.js';
import { namedValues } from './banding.js';
import { bondOf } from './bonds.js';
import { inRoles, type MoveFlow } from './flow.js';
import { isRolled, type Move } from '../pack/compile.js';
import { type Surroundings, IN_SIGHT, type Values } from '../pack/field.js';
import { moveOf } from '../pack/library.js';

/** As much of a move as is known yet: the whole flow, or only what is being declared. */
export type Attempt = Pick<MoveFlow, 'character'> & Partial<MoveFlow> & { attacked?: boolean };

/** What each `$reference` of a pack stands for. */
export function scopeOf({ state }: Reading, move: Move, attempt: Attempt): Scope {
  const { character, picked = [], roll } = attempt;
  const helpers = inRoles(attempt.helpers ?? []);
  const paying = helpers.find(({ role }) =>
    move.helpers.some((helper) => helper.role === role && helper.pays),
  );
  return {
    actor: character,
    sheet: character,
    target: attempt.target,
    bond: bondOf(state, character, attempt.target),
    payer: paying?.character ?? character,
    helpers: Object.fromEntries(helpers.map((helper) => [helper.role, helper.character])),
    declaration: attempt.declaration,
    attacked: attempt.attacked ?? attempt.within?.attacked,
    recalled: attempt.recalled,
    ruling: attempt.ruling,
    roll: roll?.read ? { ...roll, dice: roll.read } : roll,
    dice: namedValues(roll?.named),
    modifier: sum(roll?.modifiers.map(({ value }) => value) ?? []),
    flags: Object.fromEntries(roll?.flags.map((flag) => [flag, true]) ?? []),
    picked: Object.fromEntries(
      picked.filter(({ ignored }) => !ignored).map(({ id, values }) => [id, values]),
    ),
    answers: attempt.answers,
    option: undefined,
  };
}

export function flowScope(reading: Reading, flow: MoveFlow): Scope {
  return scopeOf(reading, moveOf(reading, flow), flow);
}

/** The same from a helper's side, whose bond is with the one who leads. */
export function helperScope(reading: Reading, flow: MoveFlow, helper: string): Scope {
  const { state } = reading;
  const bond = bondOf(state, helper, flow.character);
  return { ...flowScope(reading, flow), actor: helper, sheet: helper, bond };
}

export function bandReached(move: Move, flow: MoveFlow): Move['bands'][number] | undefined {
  if (!isRolled(move)) return flow.step === 'roll' ? undefined : move.bands[0];
  return move.bands.find(({ id }) => id === flow.roll?.band);
}

/** How a move's effects find whom they land on, and what they refer to. */
export function causeOf(reading: Reading, flow: MoveFlow, reason: string, extra: Scope = {}): Cause {
  const shared = bandReached(moveOf(reading, flow), flow)?.shared;
  return {
    reason,
    to: [flow.character, ...(shared ? inRoles(flow.helpers).map(({ character }) => character) : [])],
    scope: () => ({ ...flowScope(reading, flowOf(reading.state, 'move', flow.id)), ...extra }),
  };
}

export function entriesOf(
  reading: Reading,
  character: string,
  list: string,
  declaration?: Values,
): ListEntry[] {
  return (
    reading.rules.lists.get(list)?.entries(sheetOf(reading.state, character), reading, declaration) ?? []
  );
}

/**
 * What a field holds is read by all who see the move, so not even a GM can name a hidden character in one. The move's
 * own maker comes last, as the least likely pick.
 */
function inSight({ state }: Reading, character: string): Choice[] {
  const others = sortedValues(state.characters).filter(({ id, hidden }) => !hidden && id !== character);
  return sheetChoices([...others, sheetOf(state, character)]);
}

export function surroundingsOf(reading: Reading, move: Move, attempt: Attempt): Surroundings {
  return {
    choicesOf(from) {
      if (from === IN_SIGHT) return inSight(reading, attempt.character);
      if (!from.startsWith('$')) return entriesOf(reading, attempt.character, from, attempt.declaration);
      const values = fill(reading, from, scopeOf(reading, move, attempt));
      const words = isList(values) ? values.filter((value) => typeof value === 'string') : [];
      return words.map((id) => ({ id, title: titled(id) }));
    },
    numberOf(expression) {
      const scope = scopeOf(reading, move, attempt);
      // A form and a refusal both tell a bound. Once a move is open, others than its maker may be filling it in.
      const privy = attempt.id === undefined ? attempt.character : undefined;
      const isUntold = (path: string): boolean =>
        readsSecret(reading, scope, path, privy) || (!attempt.declaration && !/^(sheet|actor)\b/.test(path));
      return pathsIn(expression).some(isUntold)
        ? undefined
        : numberBy((path) => lookUp(reading, scope, path), expression);
    },
  };
}

export function flowSurroundings(reading: Reading, flow: MoveFlow): Surroundings {
  return surroundingsOf(reading, moveOf(reading, flow), flow);
}
