import { z } from 'zod';
import { applies, checkCondition } from './condition.js';
import type { Effect, EffectKind } from './effect.js';
import { defineEvent } from './event.js';
import type { Moment, Reading, Rules } from './game.js';
import { invalidAt, parse, type Path } from './parse.js';
import { own } from './records.js';
import { fill, type Scope } from './reference.js';
import { againstRules, firstRefusal, Refusal, type Verdict } from './refusal.js';
import { GMS_ONLY } from './seat.js';
import { findSheet, knownSheets, sheetOf } from './sheet.js';
import type { Table } from './table.js';
import { quoted, whatWouldWork } from './words.js';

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
}

export const effectSkipped = defineEvent({
  type: 'effect.skipped',
  data: { effect: z.string(), why: z.string() },
  sentence: ({ effect, why }) => `The effect "${effect}" could not be applied. ${why}`,
});

function read(rules: Rules, effect: Effect, scope: Scope, path: Path): Omit<Ready, 'recipients'> | Refusal {
  const { type, to, when, unless, ...written } = effect;
  const kind = rules.effects.get(type);
  if (!kind) {
    const known = [...rules.effects.keys()];
    return invalidAt([...path, 'type'], `${quoted(type)} is not an effect. ${whatWouldWork(type, known)}`);
  }
  if (kind.on === 'scene' && to !== undefined)
    return invalidAt([...path, 'to'], `${type} lands on no character`);
  const args = parse(kind.fields, fill(written, scope), path);
  return args instanceof Refusal ? args : { kind, args };
}

/** A reference that stands for nobody, such as the target of a move that has none, is no fault. */
function prepare(reading: Reading, effect: Effect, cause: Cause, path: Path): Ready | Verdict {
  const scope = cause.scope?.() ?? {};
  if (!applies(reading, effect, scope)) return undefined;
  const ready = read(reading.rules, effect, scope, path);
  if (ready instanceof Refusal) return ready;
  const named = effect.to === undefined ? cause.to : [fill(effect.to, scope)].flat(2);
  if (!named && ready.kind.on === 'character')
    return invalidAt([...path, 'to'], 'is missing; name a character');
  const ids = [...new Set(named)].filter((id) => typeof id === 'string');
  return { ...ready, recipients: ids.filter((id) => own(reading.state.characters, id)) };
}

function refuse(reading: Reading, { kind, args, recipients }: Ready): Verdict {
  if (kind.on === 'scene') return kind.refuse?.(args, reading);
  return firstRefusal(recipients, (id) => kind.refuse?.(sheetOf(reading.state, id), args, reading));
}

function land(table: Table, ready: Ready, reason: string | undefined): Verdict {
  const refusal = refuse(table, ready);
  if (refusal) return refusal;
  const { kind, args, recipients } = ready;
  if (kind.on === 'scene') kind.apply(table, args, reason);
  else for (const id of recipients) kind.apply(table, sheetOf(table.state, id), args, reason);
  return undefined;
}

const pathOf = ({ path = ['effects'] }: Cause, index: number): Path => [...path, index];

/** Applies effects that may be refused: a cost, a choice, the GM's own. */
export function demandEffects(table: Table, effects: readonly Effect[], cause: Cause): Verdict {
  return firstRefusal(effects, (effect, index) => {
    const ready = prepare(table, effect, cause, pathOf(cause, index));
    return !ready || ready instanceof Refusal ? ready : land(table, ready, cause.reason);
  });
}

/** Applies effects that follow from what has happened. Where one cannot land, the GM is told, and the rest do. */
export function applyEffects(table: Table, effects: readonly Effect[], cause: Cause): void {
  for (const [index, effect] of effects.entries()) {
    const skip = (refusal: Verdict): void => {
      if (refusal) table.record(effectSkipped, { effect: effect.type, why: refusal.detail }, GMS_ONLY);
    };
    const ready = prepare(table, effect, cause, pathOf(cause, index));
    if (!ready || ready instanceof Refusal) skip(ready);
    else if (ready.kind.on === 'scene') skip(land(table, ready, cause.reason));
    else for (const id of ready.recipients) skip(land(table, { ...ready, recipients: [id] }, cause.reason));
  }
}

/** Whether each effect could be paid now, without paying. */
export function refuseEffects(reading: Reading, effects: readonly Effect[], cause: Cause): Verdict {
  return firstRefusal(effects, (effect, index) => {
    const ready = prepare(reading, effect, cause, pathOf(cause, index));
    return !ready || ready instanceof Refusal ? ready : refuse(reading, ready);
  });
}

/** Checks effects that a command brings: their fields, and whom they name. */
export function checkEffects(moment: Moment, effects: readonly Effect[], cause: Cause): Verdict {
  const scope = cause.scope?.() ?? {};
  return firstRefusal(effects, (effect, index) => {
    const path = pathOf(cause, index);
    const ready = read(moment.rules, effect, scope, path);
    if (ready instanceof Refusal) return ready;
    const unclear = firstRefusal(['when', 'unless'] as const, (proviso) => {
      const condition = effect[proviso];
      return condition === undefined
        ? undefined
        : checkCondition(moment.rules, condition, scope, [...path, proviso]);
    });
    if (unclear) return unclear;
    return firstRefusal([effect.to ?? []].flat(), (name) => {
      if (name.startsWith('$')) {
        return fill(name, scope) === name
          ? invalidAt([...path, 'to'], `${name} stands for nobody here`)
          : undefined;
      }
      const sheet = findSheet(moment, name);
      return sheet instanceof Refusal ? sheet : undefined;
    });
  });
}

/** The same for effects that go on a sheet, where the whole table reads them. */
export function checkSheetEffects(moment: Moment, effects: readonly Effect[], cause: Cause): Verdict {
  // Only those that the sender knows of, or the refusal would confirm a player's guess.
  const hidden = knownSheets(moment).filter((sheet) => sheet.hidden && sheet.id !== cause.scope?.().actor);
  const written = effects.flatMap(({ type, ...fields }) => Object.values(fields).flat());
  const named = hidden.find(({ id }) => written.includes(id));
  return named
    ? againstRules(
        `${named.name} is hidden, and a sheet's effects are read by all. Name them as a target when it is cast.`,
      )
    : checkEffects(moment, effects, cause);
}
