import type { Condition, Provisos } from '../../../core/condition.js';
import { own } from '../../../core/records.js';
import type { Band } from './band.js';
import type { Move, Pack } from './compile.js';
import type { Addition, Alteration, Ask } from './format.js';

function conditionOf({ for: role, when }: Alteration): Condition[] {
  return [...(role === undefined ? [] : [{ type: 'has-role', role }]), ...(when === undefined ? [] : [when])];
}

function onlyWhen<T extends Provisos>(condition: Condition[], parts: readonly T[]): T[] {
  if (condition.length === 0) return [...parts];
  return parts.map((part) => ({ ...part, when: part.when ? [...condition, part.when] : condition }));
}

/** An addition never takes the place of what the move has under the same id. */
function joined<T extends { id: string }>(had: readonly T[], added: readonly T[]): T[] {
  return [...had, ...added.filter(({ id }) => !had.some((other) => other.id === id))];
}

export function additionTo({ id, fallback = id }: Band, { outcomes }: Alteration): Addition | undefined {
  return own(outcomes, id) ?? own(outcomes, fallback);
}

function alter(move: Move, alteration: Alteration): Move {
  const when = conditionOf(alteration);
  const { attribute, modifiers } = alteration;
  return {
    ...move,
    swaps: attribute === undefined ? move.swaps : [...move.swaps, { attribute, when }],
    modifiers: [...move.modifiers, ...onlyWhen(when, modifiers)],
    bands: move.bands.map((band) => {
      const added = additionTo(band, alteration);
      if (!added) return band;
      const widened = (ask: Ask): Ask =>
        'options' in ask
          ? { ...ask, options: joined(ask.options, onlyWhen(when, own(added.options, ask.id) ?? [])) }
          : ask;
      return {
        ...band,
        effects: [...band.effects, ...onlyWhen(when, added.effects)],
        asks: joined(band.asks.map(widened), onlyWhen(when, added.asks)),
      };
    }),
  };
}

/** A machine is built once for each move, so the same alterations must give the same object. */
const altered = new WeakMap<Pack, WeakMap<Move, Move>>();

/** The move with a pack's alterations of it worked in, each under its own condition. */
export function alteredBy(move: Move, pack: Pack): Move {
  const alterations = pack.alterations.filter(({ alters }) => alters === move.id);
  if (alterations.length === 0) return move;
  const known = altered.get(pack) ?? new WeakMap<Move, Move>();
  const result = known.get(move) ?? {
    ...alterations.reduce(alter, move),
    alteredBy: [...move.alteredBy, { id: pack.id, version: pack.version }],
  };
  altered.set(pack, known.set(move, result));
  return result;
}
