import { z } from 'zod';
import { applyEffects, demandEffects } from '../../../core/apply-effects.js';
import { holds } from '../../../core/condition.js';
import { roll, type Throw } from '../../../core/dice.js';
import { formulaText, workingOf } from '../../../core/formula-text.js';
import { sum } from '../../../core/expression-operations.js';
import { asFaces } from '../../../core/formula-throwing.js';
import type { Reading } from '../../../core/game.js';
import type { Odds } from '../../../core/odds.js';
import { isList, isRecord, sortedEntries } from '../../../core/records.js';
import { lookUp, pathsIn, type Scope } from '../../../core/reference.js';
import { againstRules, Refusal, type Verdict } from '../../../core/refusal.js';
import { remembered } from '../../../core/remembered.js';
import { GMS_ONLY } from '../../../core/seat.js';
import { defineSetting } from '../../../core/setting.js';
import { sheetOf } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { spelledOut, stopped } from '../../../core/words.js';
import type { Move } from '../pack/compile.js';
import { moveOf } from '../pack/library.js';
import { givenPathsOf } from './banding.js';
import { bonusOf, edgeOf } from './edge.js';
import { moveRolled } from './events.js';
import type { Modifier, MoveFlow } from './flow.js';
import { spendForward } from './forward.js';
import {
  formulasOf,
  type Given,
  type Handful,
  handfulOf,
  isPlain,
  type Setting,
  sidesIn,
} from './handful.js';
import { type KeptThrow, keptThrow } from './keeping.js';
import { obstacleTo } from './requirements.js';
import { causeOf, flowScope } from './scope.js';
import { isRolledInSecret, splitBySecrecy } from './screen.js';
import { concernsOf } from './stability.js';
import { edgesOf, modifiersFor } from './terms.js';
import { bandOdds, EFFORT } from './totals.js';
import { type Band, toneOf } from '../pack/band.js';

export const advantage = defineSetting('advantage', z.enum(['keepBest', 'rollTwice']), 'keepBest');

/** All of a roll that is fixed before its dice fall. */
export interface Terms extends Setting {
  handful: Handful;
  modifiers: Modifier[];
  flags: string[];
  screened: boolean;
}

/** Of a record, an expression can tell only that it is there. */
const asRead = (value: unknown): unknown => (isList(value) ? value.map(asRead) : isRecord(value) || value);

function givenTo(reading: Reading, move: Move, scope: Scope): Given {
  const values = givenPathsOf(move).map((path) => [path, asRead(lookUp(reading, scope, path))] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

export function termsOf(reading: Reading, flow: MoveFlow): Terms | Refusal {
  const [move, scope] = [moveOf(reading, flow), flowScope(reading, flow)];
  const flags = sortedEntries(move.flags).flatMap(([flag, condition]) =>
    holds(reading, condition, scope) ? flag : [],
  );
  const given = givenTo(reading, move, {
    ...scope,
    flags: Object.fromEntries(flags.map((flag) => [flag, true])),
  });
  const edge = edgeOf(move, edgesOf(reading, flow), advantage.of(reading.state), given);
  const modifiers = modifiersFor(reading, flow, bonusOf(edge));
  const setting = { edge, given, modifier: sum(modifiers.map(({ value }) => value)) };
  const handful = handfulOf(move, setting);
  if (handful instanceof Refusal) return handful;
  return { ...setting, handful, modifiers, flags, screened: isRolledInSecret(reading, move, flow, scope) };
}

/** There are none for a roll that is made in secret. */
export function oddsOfBands(reading: Reading, flow: MoveFlow): Odds | undefined {
  const terms = termsOf(reading, flow);
  if (terms instanceof Refusal || terms.screened) return undefined;
  return bandOdds(moveOf(reading, flow).bands, terms.handful, terms, EFFORT.inPlay);
}

type Particulars = Pick<NonNullable<MoveFlow['roll']>, 'thrown' | 'working' | 'named' | 'pooled'>;

/** What the event needs beyond the kept faces, for a reader and for the audit. */
function particularsOf({ handful }: Terms, reckoning: KeptThrow<Band>): Particulars {
  const pooled = handful.added === undefined || undefined;
  if (isPlain(handful) && !pooled && reckoning.kept.length > 0) return {};
  const once = formulaText(handful.main);
  const { total, discarded = total } = reckoning;
  // The better band may have the lower total, and the audit must come to the one that was kept.
  const isHigher = total === discarded ? handful.twice?.total === 'best' : total > discarded;
  return {
    thrown: handful.twice ? `${isHigher ? 'max' : 'min'}(${once}, ${once})` : once,
    working: workingOf(handful.main, reckoning),
    named: Object.keys(reckoning.named).length > 0 ? reckoning.named : undefined,
    pooled,
  };
}

const pathsInMove = remembered((move: Move) => new Set(pathsIn(move)));

function band(table: Table, flow: MoveFlow, { dice, source }: Throw, terms: Terms): void {
  const { handful, modifiers, flags, given, screened } = terms;
  const move = moveOf(table, flow);
  const { bands } = move;
  const reckoning = keptThrow(bands, handful, dice, terms);
  const { kept, total, band: reached } = reckoning;
  if (!reached) throw new Error(`No band of "${flow.move}" covers ${total}.`);
  table.record(moveRolled, {
    ...{ dice, kept, modifiers, total, band: reached.id, tone: toneOf(reached, bands), source, flags },
    ...particularsOf(terms, reckoning),
    ...(reckoning.dice.length < dice.length &&
      pathsInMove(move).has('roll.dice') && { read: reckoning.dice }),
    ...(Object.keys(given).length > 0 && { given }),
    ...(screened && { screened }),
    ...{ character: flow.character, deed: flow.deed, bandName: reached.name ?? spelledOut(reached.id) },
  });
}

const pathsInDice = remembered((move: Move) =>
  pathsIn([move.dice, move.namedDice, move.advantage, move.disadvantage]),
);

/** Whether the table decides which dice a move throws. */
export const hasVaryingDice = (move: Move): boolean => pathsInDice(move).length > 0;

/** Whether to say which dice a roll takes would give away a secret that its dice, or its bands, read. */
export const hasSecretDice = (move: Move, { screened, edge }: Terms): boolean =>
  screened && (hasVaryingDice(move) || edge?.keeps.bandFirst === true);

/** A pass does not outlive what it rested on, such as a provisional use that another cast has taken. */
export function obstacleToRoll(reading: Reading, flow: MoveFlow): Verdict {
  const lapsed = flow.stable ? concernsOf(reading, flow).find(({ binding }) => binding) : undefined;
  if (lapsed)
    return againstRules(`${stopped(lapsed.text)} Revise the declaration, so that the GM checks it again.`);
  const move = moveOf(reading, flow);
  const terms = hasVaryingDice(move) ? termsOf(reading, flow) : undefined;
  return obstacleTo(reading, move, flow) ?? (terms instanceof Refusal ? terms : undefined);
}

function facesOf(table: Table, move: Move, terms: Terms, typed: number[] | undefined): number[] | Verdict {
  if (typed && table.seat.role !== 'gm' && hasSecretDice(move, terms))
    return againstRules(
      'Only the GM knows which dice this roll takes. Leave them to the GM, or to the server.',
    );
  return typed && asFaces(formulasOf(terms.handful), typed);
}

/** The terms are fixed first, and the cost is paid before the dice fall, so that no refusal can depend on them. */
export function payAndRoll(table: Table, flow: MoveFlow, typed: number[] | undefined): Verdict {
  const move = moveOf(table, flow);
  const terms = termsOf(table, flow);
  if (terms instanceof Refusal) return terms;
  const entered = facesOf(table, move, terms, typed);
  if (entered instanceof Refusal) return entered;
  const before = sheetOf(table.state, flow.character);
  const cause = { ...causeOf(table, flow, move.name), path: ['cost'] };
  const [open, secret] = splitBySecrecy(table, move.cost, flowScope(table, flow));
  const unpaid = demandEffects(table, open, cause);
  if (unpaid) return unpaid;
  applyEffects(table, secret, cause);
  const refusal = table.before(terms.screened ? GMS_ONLY : undefined, () => {
    const thrown = roll(table, sidesIn(terms.handful), { entered });
    if (thrown instanceof Refusal) return thrown;
    band(table, flow, thrown, terms);
    return undefined;
  });
  if (!refusal) spendForward(table, flow, before);
  return refusal;
}

/** The same for a move with no roll, whose machine has found that the cost can be paid. */
export function pay(table: Table, flow: MoveFlow): void {
  applyEffects(table, moveOf(table, flow).cost, causeOf(table, flow, flow.name));
}
