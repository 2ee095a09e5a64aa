import type { Path } from '../../../core/parse.js';
import { own } from '../../../core/records.js';
import type { Move } from '../pack/compile.js';
import { error, type Fault, unknownName } from '../pack/fault.js';
import type { Ask, Helper, Outcome, Requirement, Term, WrittenMove } from '../pack/format.js';
import { after, lintAsks } from './asks.js';
import { isConditional, lintCondition, lintProvisos, truthOf } from './conditions.js';
import { lintEffects } from './effects.js';
import { lintExpression } from './expressions.js';
import { lintFields, lintListName } from './fields.js';
import { namesAfter, namesBeforeRoll } from './names.js';
import { at, type Company, eachAt, type Place } from './place.js';
import { lintBandReach } from './reach.js';
import { lintText } from './references.js';
import { lintRoll } from './rolls.js';
import { lintRole, lintSheetName } from './sheet-names.js';

/** A place before the roll, in a move that has these asks. */
export function placeIn(move: Move, asks: readonly Ask[], company: Company, path: Path): Place {
  return { company, path, names: namesAfter(move, asks), set: namesBeforeRoll(move) };
}

function lintSway(sway: Pick<Term, 'value' | 'times'>, place: Place): Fault[] {
  return (['value', 'times'] as const).flatMap((key) => lintExpression(sway[key], 'number', at(place, key)));
}

export function lintTerm(term: Term, place: Place): Fault[] {
  return [...lintSway(term, place), ...lintProvisos(term, place)];
}

function lintConcern(concern: Requirement, place: Place): Fault[] {
  return [
    ...lintCondition(concern.that, at(place, 'that')),
    ...lintText(concern.otherwise, at(place, 'otherwise')),
    ...lintProvisos(concern, place),
  ];
}

function lintRequirement(requirement: Requirement, place: Place): Fault[] {
  const faults = lintConcern(requirement, place);
  if (isConditional(requirement) || truthOf(requirement.that, place) !== false) return faults;
  return [...faults, error('dead-end', place.path, 'this can never be met', 'Change it, or remove it.')];
}

function lintHelper({ for: role, requires, ...sway }: Helper, place: Place): Fault[] {
  return [
    ...lintRole(role, at(place, 'for')),
    ...lintSway(sway, place),
    ...eachAt(at(place, 'requires'), requires, lintRequirement),
  ];
}

function lintMemory(from: string, { path, company: { rules } }: Place): Fault[] {
  const list = rules.lists.get(from);
  if (!list || list.memory) return [];
  const able = [...rules.lists.values()].filter(({ memory }) => memory).map(({ type }) => type);
  const fix = `Leave this out, or recall from one of these: ${able.join(', ')}.`;
  return [error('unknown-list', path, `the list "${from}" remembers no effects`, fix)];
}

function lintRecall({ recall, declaration }: Move, place: Place): Fault[] {
  if (!recall) return [];
  const { from, byName } = recall;
  const fields = Object.keys(declaration);
  return [
    ...lintListName(from, at(place, 'from')),
    ...(recall.effects ? lintMemory(from, at(place, 'effects')) : []),
    ...(byName === undefined ? [] : unknownName('field', byName, fields, [...place.path, 'byName'])),
  ];
}

function lintOutcome(outcome: Outcome, move: Move, place: Place): Fault[] {
  return [
    ...lintText(outcome.text, at(place, 'text')),
    ...lintEffects(outcome.effects, at(place, 'effects')),
    ...lintAsks(outcome.asks, move, at(place, 'asks')),
    ...lintEffects(outcome.finally, at(after(move, outcome.asks, place), 'finally')),
  ];
}

/** Diagrams, paths and counts of play find a machine by its id, and a move's machine has the move's. */
function lintId({ id }: Move, { path, company }: Place): Fault[] {
  const taken = [...company.rules.flows.values()].flatMap(({ machines, innerMachines = [] }) => [
    ...machines,
    ...innerMachines,
  ]);
  if (taken.every((machine) => machine.id !== id)) return [];
  return [error('duplicate-id', path, `"${id}" is the id of a built-in machine`, 'Give the move another.')];
}

/** Takes the move both ways: the written one has the paths, and the compiled one what its pack adds. */
export function lintMove(written: WrittenMove, move: Move, company: Company, path: Path): Fault[] {
  const { outcome, outcomes = {} } = written;
  const asks = (outcome ? [outcome] : Object.values(outcomes)).flatMap((each) => each.asks);
  const before = placeIn(move, asks, company, path);
  const rolled = after(move, [], before);
  const pathOfBand = (id: string): Path => [...path, 'outcomes', ...(own(outcomes, id) ? [id] : [])];
  return [
    ...lintId(move, at(before, 'id')),
    ...lintRole(move.for, at(before, 'for')),
    ...lintText(move.deed, at(before, 'deed')),
    ...eachAt(at(before, 'attributes'), move.attributes, (name, place) =>
      lintSheetName('attribute', name, place),
    ),
    ...eachAt(at(before, 'modifiers'), move.modifiers, lintTerm),
    ...lintFields(written.declaration, at(before, 'declaration')),
    ...lintRecall(move, at(before, 'recall')),
    ...eachAt(at(before, 'requires'), move.requires, lintRequirement),
    ...eachAt(at(before, 'concerns'), move.concerns, lintConcern),
    ...(typeof move.check === 'boolean' ? [] : lintCondition(move.check, at(before, 'check'))),
    ...lintFields(move.ruling, at(before, 'ruling')),
    ...lintEffects(move.afterCheck, at(before, 'afterCheck')),
    ...eachAt(at(before, 'helpers'), move.helpers, lintHelper),
    ...Object.entries(move.flags).flatMap(([name, flag]) => lintCondition(flag, at(before, 'flags', name))),
    ...lintEffects(move.cost, at(rolled, 'cost')),
    ...lintRoll(written, move, before),
    ...lintBandReach(move, company, pathOfBand),
    ...(outcome ? lintOutcome(outcome, move, at(rolled, 'outcome')) : []),
    ...Object.entries(outcomes).flatMap(([id, each]) => lintOutcome(each, move, at(rolled, 'outcomes', id))),
    ...lintEffects(move.always, at(rolled, 'always')),
    ...lintEffects(move.finally, at(after(move, asks, before), 'finally')),
  ];
}
