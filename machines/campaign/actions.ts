import fnv1a from '@sindresorhus/fnv1a';
import { z } from 'zod';
import type { CommandKind, Fields, Proposal } from '../core/command.js';
import type { Chance } from '../core/dice.js';
import type { Wait } from '../core/flow.js';
import type { Moment } from '../core/game.js';
import { mapValues, own, sameJson, sortedEntries } from '../core/records.js';
import { notFound, Refusal } from '../core/refusal.js';
import { actsFor, GM, type Seat } from '../core/seat.js';
import { findOwnSheet, knownSheets, sheetChoices } from '../core/sheet.js';
import type { Position } from '../core/state.js';
import { LookBack } from '../core/table.js';
import { quoted } from '../core/words.js';
import { decide } from './decide.js';
import { type JsonSchema, jsonSchemaOf } from './json-schema.js';
import { namesInPlay } from './names-in-play.js';
import type { Rulebook } from './rulebook.js';
import { type Waiting, waitsFor } from './waiting.js';

/** Something that a seat can do now. */
export interface Action {
  id: string;
  type: string;
  flow?: string;
  character?: string;
  move?: string;
  title: string;
  waiting: boolean;
  several?: true;
  schema?: JsonSchema;
  example?: Fields;
}

export interface ActionFilter {
  waiting?: boolean;
  character?: string;
  detail?: boolean;
}

interface Candidate {
  kind: CommandKind;
  proposal: Proposal;
  action: Action;
}

/** No refusal depends on a die, so a rehearsal needs no real ones, and can give none away. */
export const REHEARSAL_DICE: Chance = { seed: () => '', seedHash: () => '', die: () => 1 };

function summarise(kind: CommandKind, proposal: Proposal, waits: readonly (Wait & Waiting)[]): Action {
  const { type } = kind;
  const fixed = proposal.fixed ?? {};
  const [flow, move, named] = ['flow', 'move', 'character'].map((field) => {
    const value = own(fixed, field);
    return typeof value === 'string' ? value : undefined;
  });
  const character = proposal.for === GM ? named : proposal.for;
  const mark = fnv1a(JSON.stringify([proposal.for, proposal.key, sortedEntries(fixed)]), {
    size: 64,
  }).toString(36);
  return {
    id: `${type}~${mark}`,
    type,
    ...(flow !== undefined && { flow }),
    ...(character !== undefined && { character }),
    ...(move !== undefined && { move }),
    title: proposal.title,
    waiting: waits.some(
      (wait) =>
        wait.type === type &&
        wait.flow === flow &&
        wait.for === proposal.for &&
        sameJson({ ...fixed, ...wait.fixed }, fixed),
    ),
    ...(proposal.several && { several: true }),
  };
}

function candidates(moment: Moment): Candidate[] {
  const waits = waitsFor(moment.rules, moment.state, moment.seat);
  return [...moment.rules.commands.values()].flatMap((kind) =>
    [...kind.propose(moment)].map((proposal) => ({
      kind,
      proposal,
      action: summarise(kind, proposal, waits),
    })),
  );
}

function schemaFor(moment: Moment, { kind, proposal }: Candidate): JsonSchema {
  const fixed = mapValues(proposal.fixed ?? {}, (value, field) => {
    const only = z.unknown().meta({ const: value, default: value });
    return field === 'revision' ? only.optional() : only.nonoptional();
  });
  const fields: Record<string, z.core.$ZodType | undefined> = {
    ...kind.schema.shape,
    // It is the client's own, and nothing for a form to ask.
    meta: undefined,
    ...proposal.narrow?.(),
    ...fixed,
  };
  const kept = Object.entries(fields).filter(
    (entry): entry is [string, z.core.$ZodType] => entry[1] !== undefined,
  );
  const words = { title: proposal.title, description: kind.summary, ...proposal.about?.() };
  const schema = jsonSchemaOf(
    z.strictObject(Object.fromEntries(kept)).meta(words),
    sheetChoices(knownSheets(moment)),
  );
  return kind.by === 'gm' || schema.$defs ? { ...schema, 'x-names': namesInPlay(moment) } : schema;
}

/** The action, if the rules would accept one of its examples. */
function rehearse(
  rules: Rulebook,
  position: Position,
  seat: Seat,
  candidate: Candidate,
  detail: boolean,
): Action | undefined {
  const { kind, proposal, action } = candidate;
  for (const rest of proposal.examples ?? [{}]) {
    const example = { type: kind.type, ...proposal.fixed, ...rest };
    const verdict = decide(rules, position, { command: example, seat, chance: REHEARSAL_DICE });
    // A rule looks back only once it has nothing else against a command.
    if (verdict instanceof Refusal && !(verdict instanceof LookBack)) continue;
    return detail
      ? { ...action, schema: schemaFor({ rules, state: position.state, seat }, candidate), example }
      : action;
  }
  return undefined;
}

/** A GM's list leaves out the characters that have a player, unless one is asked for. */
function isListed({ state, seat }: Moment, doer: string | undefined, character: string | undefined): boolean {
  if (character !== undefined) return doer === character;
  if (doer === undefined) return true;
  if (seat.role !== 'gm') return actsFor(seat, doer);
  return !Object.values(state.seats).some(
    (other) => other.role === 'player' && other.characters.includes(doer),
  );
}

/** What this seat can do now, with what the table waits on first. */
export function actionsFor(
  rules: Rulebook,
  position: Position,
  seat: Seat,
  filter: ActionFilter = {},
): Action[] | Refusal {
  const moment = { rules, state: position.state, seat };
  const sheet = filter.character === undefined ? undefined : findOwnSheet(moment, filter.character);
  if (sheet instanceof Refusal) return sheet;
  return candidates(moment)
    .filter(({ proposal }) => isListed(moment, proposal.for, filter.character))
    .filter(({ action }) => filter.waiting === undefined || action.waiting === filter.waiting)
    .flatMap((candidate) => rehearse(rules, position, seat, candidate, filter.detail ?? false) ?? [])
    .sort((a, b) => Number(b.waiting) - Number(a.waiting));
}

export function actionFor(rules: Rulebook, position: Position, seat: Seat, id: string): Action | Refusal {
  const candidate = candidates({ rules, state: position.state, seat }).find(({ action }) => action.id === id);
  const action = candidate && rehearse(rules, position, seat, candidate, true);
  return action ?? notFound(`This seat has no action ${quoted(id)} now. Fetch the actions again.`);
}
