import { z } from 'zod';
import { applies, checkCondition } from './condition.js';
import { referenceText } from './condition-text.js';
import { REHEARSAL_DICE } from './dice.js';
import { type Effect, type EffectKind, effectsField } from './effect.js';
import { defineEvent } from './event.js';
import { sidesForAmounts, withAmountsThrown } from './amounts.js';
import { readArguments, refuseFaulty } from './arguments.js';
import type { Moment, Reading } from './game.js';
import { LIMITS } from './limits.js';
import { namingIn, oneInSight } from './named-character.js';
import { invalidAt, type Path } from './parse.js';
import type { Checked } from './plan.js';
import { isList, isRecord, mapValues, own, without } from './records.js';
import { fill, type Scope } from './reference.js';
import { againstRules, firstRefusal, Refusal, type Verdict } from './refusal.js';
import { ifThereIsRoom, refuseWorkload } from './room.js';
import { GMS_ONLY, STAND_IN_GM } from './seat.js';
import { findSheet, knownSheets, sheetOf } from './sheet.js';
import { bytesIn, bytesOf } from './size.js';
import { Table } from './table.js';
import { seesThrough } from './veil.js';
import { listed, quoted, whatWouldWork } from './words.js';

/** What effects happen because of. */
export interface Cause {
  reason?: string;
  /** Whom an effect lands on when it has no `to`. */
  to?: readonly string[];
  /** Asked again for each effect, since the one before may have changed things. */
  scope?: () => Scope;
  /** Where the command holds the effects. */
  path?: Path;
}

interface Ready {
  kind: EffectKind;
  args: unknown;
  recipients: string[];
  /** What its references stood for. */
  scope: Scope;
  /** The field that should name a second character, and does not. The effect then lands on nobody. */
  unnamed?: string;
}

const REHEARSAL = { seat: { ...STAND_IN_GM, role: 'player' }, chance: REHEARSAL_DICE } as const;

export const effectSkipped = defineEvent({
  type: 'effect.skipped',
  data: { effect: z.string(), why: z.string() },
  sentence: ({ effect, why }) => `The effect "${effect}" could not be applied. ${why}`,
});

export function readEffect(
  reading: Reading,
  effect: Effect,
  scope: Scope,
  path: Path,
  privy?: unknown,
): Pick<Ready, 'kind' | 'args'> | Refusal {
  const { rules } = reading;
  const { type, to, when, unless, ...written } = effect;
  const kind = rules.effects.get(type);
  if (!kind) {
    const known = [...rules.effects.keys()];
    return invalidAt([...path, 'type'], `${quoted(type)} is not an effect. ${whatWouldWork(type, known)}`);
  }
  if (kind.on === 'scene' && to !== undefined)
    return invalidAt([...path, 'to'], `${type} lands on no character`);
  const args = readArguments(reading, kind, written, scope, { path, privy });
  return args instanceof Refusal ? args : { kind, args };
}

/** A reference that stands for nobody, such as the target of a move that has none, refuses nothing. */
function prepare(reading: Reading, effect: Effect, cause: Cause, path: Path): Ready | Verdict {
  const scope = cause.scope?.() ?? {};
  if (!applies(reading, effect, scope)) return undefined;
  const named = effect.to === undefined ? cause.to : [fill(reading, effect.to, scope)].flat(2);
  // Only words that stay on a hidden sheet may tell of that sheet's secrets.
  const isPrivate =
    named?.every((id) => id === scope.actor && own(reading.state.characters, String(id))?.hidden) &&
    reading.rules.effects.get(effect.type)?.on === 'character';
  const naming = namingIn(reading, effect);
  const other = naming && oneInSight(reading, effect[naming], scope);
  const whole = naming ? { ...effect, [naming]: other } : effect;
  const ready = readEffect(reading, whole, scope, path, isPrivate ? scope.actor : null);
  if (ready instanceof Refusal) return ready;
  if (!named && ready.kind.on === 'character')
    return invalidAt([...path, 'to'], 'is missing; name a character');
  if (naming && !other) return { ...ready, scope, recipients: [], unnamed: naming };
  const ids = [...new Set(named)].filter((id) => typeof id === 'string');
  return { ...ready, scope, recipients: ids.filter((id) => own(reading.state.characters, id)) };
}

/** A veiled character's reason may hold its numbers, so it is told only where the sender is known to see them. */
function refuse(reading: Reading & Partial<Moment>, { kind, args, recipients }: Ready): Verdict {
  if (kind.on === 'scene') return kind.refuse?.(args, reading);
  return firstRefusal(recipients, (id) => {
    const sheet = sheetOf(reading.state, id);
    const refusal = kind.refuse?.(sheet, args, reading);
    const isTold = !sheet.veiled || (reading.seat && seesThrough(reading.seat, sheet));
    return refusal && (isTold ? refusal : againstRules(`That cannot be done to ${sheet.name}.`));
  });
}

const weightOf = ({ to, ...effect }: Effect): number => bytesIn(effect);

const pathOf = ({ path = ['effects'] }: Cause, index: number): Path => [...path, index];

/** Says what comes of an effect that cannot land. */
type Hindered = (why: Refusal, effect: Effect) => Verdict;

const skipping =
  (table: Table): Hindered =>
  ({ detail }, { type }) => {
    table.record(effectSkipped, { effect: type, why: detail }, GMS_ONLY);
    return undefined;
  };

/** Lands an effect on each of those whom it is for. */
function land(table: Table, effect: Effect, cause: Cause, path: Path, hindered: Hindered): Verdict {
  if (table.spent.all) return undefined;
  const ready = prepare(table, effect, cause, path);
  const attempt = (deed: () => Verdict, bytes: number, character?: string, otherwise = hindered): Verdict =>
    ifThereIsRoom(table, { effect: effect.type, character, bytes }, () => {
      const refusal = deed();
      return refusal && otherwise(refusal, effect);
    });
  const skip = (why: string): Verdict =>
    attempt(() => againstRules(why), weightOf(effect), undefined, skipping(table));
  // One that comes to nothing has been work too.
  if (!ready || ready instanceof Refusal) return attempt(() => ready, weightOf(effect));

  const { kind, args, recipients, scope, unnamed } = ready;
  if (unnamed) return skip(`Its "${unnamed}" must be one character whom the whole table can see.`);
  if (kind.on === 'character' && recipients.length === 0 && [effect.to ?? []].flat().length > 0)
    return skip(
      `It is for ${listed([effect.to ?? []].flat().map(referenceText))}, and there is nobody to land on.`,
    );
  if ((kind.on === 'scene' || recipients.length > 0) && sidesForAmounts(table, effect, scope).length > 0) {
    // No refusal may depend on a die, so a price is judged by the most that it could be.
    const tooDear = refuse(table, ready);
    if (tooDear && hindered === refusing) return tooDear;
    const thrown = withAmountsThrown(table, effect, { scope, reason: cause.reason, to: recipients });
    return thrown
      ? land(table, thrown, cause, path, skipping(table))
      : skip(`One command throws at most ${LIMITS.amountDice} dice for its amounts.`);
  }

  const landOn = (id?: string): Verdict => {
    const refusal = refuse(table, { ...ready, recipients: id === undefined ? [] : [id] });
    if (refusal) return refusal;
    if (kind.on === 'scene') kind.apply(table, args, cause.reason);
    else if (id !== undefined) kind.apply(table, sheetOf(table.state, id), args, cause.reason);
    return undefined;
  };
  const bytes = Math.max(weightOf(effect), bytesOf(args));
  return kind.on === 'scene' || recipients.length === 0
    ? attempt(landOn, bytes)
    : firstRefusal(recipients, (id) => attempt(() => landOn(id), bytes, id));
}

const refusing: Hindered = (why) => why;

/** Applies effects that may be refused: a cost, a choice, the GM's own. Once a die has fallen for one, the rest follow from it. */
export function demandEffects(table: Table, effects: readonly Effect[], cause: Cause): Verdict {
  const { thrown } = table.amountDice;
  return firstRefusal(effects, (effect, index) =>
    land(
      table,
      effect,
      cause,
      pathOf(cause, index),
      table.amountDice.thrown > thrown ? skipping(table) : refusing,
    ),
  );
}

/** Applies effects that follow from what has happened. Where one cannot land, the GM is told, and the rest do. */
export function applyEffects(table: Table, effects: readonly Effect[], cause: Cause): void {
  for (const [index, effect] of effects.entries())
    land(table, effect, cause, pathOf(cause, index), skipping(table));
}

const stockOf = ({ kind, args }: Ready): string =>
  isRecord(args) && typeof args.resource === 'string' ? `$${args.resource}` : kind.type;

/** Whether all the effects could be paid now, without paying. Those that draw on one stock are tried on a scratch table. */
export function refuseEffects(reading: Reading, effects: readonly Effect[], cause: Cause): Verdict {
  const drawn = new Set<string>();
  for (const [index, effect] of effects.entries()) {
    const ready = prepare(reading, effect, cause, pathOf(cause, index));
    if (!ready) continue;
    const refusal = ready instanceof Refusal ? ready : refuse(reading, ready);
    if (refusal || ready instanceof Refusal) return refusal;
    if (ready.kind.refuse && drawn.has(stockOf(ready))) {
      const scratch = new Table(reading.rules, { seq: 0, state: reading.state }, effect.type, REHEARSAL);
      return demandEffects(scratch, effects, cause);
    }
    drawn.add(stockOf(ready));
  }
  return undefined;
}

/** Plans to apply all of them, or none. Only the first is judged now, since each later one may rest on those before it. */
export function demanding(reading: Reading, effects: readonly Effect[], cause: Cause): Checked {
  return (
    refuseEffects(reading, effects.slice(0, 1), cause) ??
    ((table) => demandEffects(table, effects, cause) ?? (table.leftOut && againstRules(table.leftOut.why)))
  );
}

function refuseTooMany(effects: readonly Effect[]): Verdict {
  let [count, bytes] = [0, 0];
  for (const effect of effects) {
    const times = new Set([effect.to].flat()).size;
    count += times;
    bytes += times * weightOf(effect);
  }
  return refuseWorkload(count, bytes);
}

function checkFields(reading: Reading, effect: Effect, scope: Scope, path: Path): Verdict {
  const fields = reading.rules.effects.get(effect.type)?.fields;
  const ready =
    (fields && refuseFaulty(reading, fields, effect, scope, path)) ??
    readEffect(reading, effect, scope, path);
  return ready instanceof Refusal ? ready : undefined;
}

/** How many effects there are, their fields, and whom they name. */
function checkWritten(moment: Moment, effects: readonly Effect[], cause: Cause): Verdict {
  const tooMany = refuseTooMany(effects);
  if (tooMany) return tooMany;
  const scope = cause.scope?.() ?? {};
  return firstRefusal(effects, (effect, index) => {
    const path = pathOf(cause, index);
    const faulty = checkFields(moment, effect, scope, path);
    if (faulty) return faulty;
    const unclear = firstRefusal(['when', 'unless'] as const, (proviso) => {
      const condition = effect[proviso];
      return condition === undefined
        ? undefined
        : checkCondition(moment, condition, scope, [...path, proviso]);
    });
    const refusal = unclear ?? checkCarried(moment, effect, path);
    if (refusal) return refusal;
    const naming = namingIn(moment, effect);
    const other = naming && effect[naming];
    const found = typeof other === 'string' && !other.includes('$') ? findSheet(moment, other) : undefined;
    if (found instanceof Refusal) return found;
    return firstRefusal([effect.to ?? []].flat(), (name) => {
      if (name.startsWith('$')) {
        return fill(moment, name, scope) === name
          ? invalidAt([...path, 'to'], `${name} stands for nobody here`)
          : undefined;
      }
      const sheet = findSheet(moment, name);
      return sheet instanceof Refusal ? sheet : undefined;
    });
  });
}

/** An effect that gives an item may carry the item's own effects. */
function checkCarried(moment: Moment, { effects }: Effect, path: Path): Verdict {
  const carried = isList(effects) ? effectsField.safeParse(effects).data : undefined;
  const scope = (): Scope => ({ actor: undefined, target: undefined });
  return carried && checkSheetEffects(moment, carried, { path: [...path, 'effects'], scope });
}

/** Checks effects that a command brings, and that all that they name is there. */
export function checkEffects(moment: Moment, effects: readonly Effect[], cause: Cause): Verdict {
  return (
    checkWritten(moment, effects, cause) ??
    firstRefusal(effects, (effect) => {
      const filled = (): Record<string, unknown> =>
        mapValues(effect, (value) => fill(moment, value, cause.scope?.() ?? {}));
      const subject = moment.rules.effects.get(effect.type)?.subject?.(moment, filled());
      return subject instanceof Refusal ? subject : undefined;
    })
  );
}

/** For effects that the table will read. Only a secret that the seat knows counts, or this would confirm a guess. */
export function refuseSecretSubject(moment: Moment, effects: readonly Effect[]): Verdict {
  return firstRefusal(effects, (effect) => {
    const subject = moment.rules.effects.get(effect.type)?.subject?.(moment, effect);
    return subject instanceof Refusal || !subject?.secret
      ? undefined
      : againstRules(`"${subject.name}" is secret, and these effects are read by all. Reveal it first.`);
  });
}

/** Whether effects, or the conditions on them, hold this id anywhere. */
export function mentions(written: unknown, id: string): boolean {
  if (isList(written)) return written.some((part) => mentions(part, id));
  return isRecord(written) ? mentions(Object.values(without(written, 'type')), id) : written === id;
}

/** Checks effects that go on a sheet, where the whole table reads them. A clock that they name may come later. */
export function checkSheetEffects(moment: Moment, effects: readonly Effect[], cause: Cause): Verdict {
  if (effects.length === 0) return undefined;
  // Only those that the sender knows of, or the refusal would confirm a player's guess.
  const hidden = knownSheets(moment).filter((sheet) => sheet.hidden && sheet.id !== cause.scope?.().actor);
  const named = hidden.find(({ id }) => mentions(effects, id));
  return named
    ? againstRules(
        `${named.name} is hidden, and a sheet's effects are read by all. Name them as a target when it is cast.`,
      )
    : (refuseSecretSubject(moment, effects) ?? checkWritten(moment, effects, cause));
}
