import type { Fields, Proposal } from '../core/command.js';
import type { Listing, Moment } from '../core/game.js';
import type { JsonSchema } from '../core/json-rule.js';
import { notFound, notNow, Refusal } from '../core/refusal.js';
import type { Seat } from '../core/seat.js';
import { findOwnSheet } from '../core/sheet.js';
import type { Position } from '../core/state.js';
import { folded, quoted } from '../core/words.js';
import { commandFor, needsOf } from './action-form.js';
import { idOf, partsOf } from './action-id.js';
import { schemaFor } from './action-schema.js';
import {
  type ActionHead,
  type Candidate,
  candidatesOf,
  exampleOf,
  headOf,
  type Judge,
  type Offered,
} from './candidates.js';
import type { Need } from './needs/need.js';
import type { Rulebook } from './rulebook.js';

/** Something that a seat can do now. */
export interface Action extends ActionHead {
  primary?: true;
  schema?: JsonSchema;
  example?: Fields;
  description?: string;
  needs?: Need[];
}

export interface ActionFilter {
  waiting?: boolean;
  character?: string;
  search?: string;
  detail?: boolean | 'needs';
}

/** Whether each word of a search is somewhere in an action's title, group or type. */
export function fitsSearch(
  { title, group, type }: Pick<Action, 'title' | 'group' | 'type'>,
  search: string | undefined,
): boolean {
  if (search === undefined) return true;
  const words = folded(`${title} ${group} ${type}`);
  return folded(search)
    .split(' ')
    .every((word) => words.includes(word));
}

export function listingFor(
  rules: Rulebook,
  { state }: Position,
  seat: Seat,
  listing: Listing,
): Moment | Refusal {
  const moment = { rules, state, seat, listing };
  const sheet = listing.character === undefined ? undefined : findOwnSheet(moment, listing.character);
  return sheet instanceof Refusal ? sheet : moment;
}

function actionOf(offered: Offered, detail: ActionFilter['detail']): Action {
  const { moment, candidate, example } = offered;
  const head = headOf(candidate);
  if (detail === 'needs') {
    const description = candidate.proposal.situation?.() ?? candidate.proposal.about?.().description;
    return { ...head, ...(description && { description }), needs: needsOf(offered) };
  }
  return detail ? { ...head, schema: schemaFor(moment, candidate), example } : head;
}

function listed(
  moment: Moment,
  candidate: Candidate,
  detail: ActionFilter['detail'],
  judge?: Judge,
): Action | undefined {
  const { head, waiting } = candidate;
  if (head) return waiting ? { ...head, waiting } : head;
  const example = exampleOf(moment, candidate, judge);
  return example instanceof Refusal ? undefined : actionOf({ moment, candidate, example }, detail);
}

const OBVIOUS: Proposal['place'][] = ['pressing', 'obvious'];

/** What this seat can do now, with what the table waits on first. Tests give a `judge` that plays each example. */
export function actionsFor(
  rules: Rulebook,
  position: Position,
  seat: Seat,
  filter: ActionFilter = {},
  judge?: Judge,
): Action[] | Refusal {
  const moment = listingFor(rules, position, seat, { character: filter.character });
  if (moment instanceof Refusal) return moment;
  const actions: Action[] = [];
  for (const candidate of candidatesOf(moment, rules.commands.values(), { bare: !filter.detail && !judge })) {
    if (filter.waiting !== undefined && candidate.waiting !== filter.waiting) continue;
    if (filter.search !== undefined && !fitsSearch(headOf(candidate), filter.search)) continue;
    const action = listed(moment, candidate, filter.detail, judge);
    if (!action) continue;
    const isObvious =
      candidate.waiting || (OBVIOUS.includes(candidate.proposal.place) && filter.waiting === undefined);
    actions.push(isObvious && actions.length === 0 ? { ...action, primary: true } : action);
  }
  return actions;
}

/** The action that an id stands for. If it is gone, barred or means something else now, the refusal says which. */
function findOffered(rules: Rulebook, { state }: Position, seat: Seat, id: string): Offered | Refusal {
  const moment: Moment = { rules, state, seat, listing: { everyone: true } };
  const { type, which } = partsOf(id);
  const kind = rules.commands.get(type);
  const idNow = ({ proposal }: Candidate): string => idOf(type, proposal);
  const candidate = kind && candidatesOf(moment, [kind]).find((one) => partsOf(idNow(one)).which === which);
  if (!candidate) return notFound(`This seat has no action ${quoted(id)} now. Fetch the actions again.`);
  const example = exampleOf(moment, candidate);
  const { title } = candidate.proposal;
  if (example instanceof Refusal) return notNow(`"${title}" can no longer be done. ${example.detail}`);
  if (idNow(candidate) === id) return { moment, candidate, example };
  return notNow(
    `The game has moved on, so that action would not do what it did when it was offered. It is now "${title}", with the id ${idNow(candidate)}.`,
  );
}

export function actionFor(
  rules: Rulebook,
  position: Position,
  seat: Seat,
  id: string,
  detail: ActionFilter['detail'] = true,
): Action | Refusal {
  const offered = findOffered(rules, position, seat, id);
  // Released programs take a 404 here to mean that they should list the actions again.
  return offered instanceof Refusal ? notFound(offered.detail) : actionOf(offered, detail);
}

/** The command that an action makes with these values for its needs. */
export function commandOfAction(
  rules: Rulebook,
  position: Position,
  seat: Seat,
  id: string,
  values: Fields = {},
): Fields | Refusal {
  const offered = findOffered(rules, position, seat, id);
  return offered instanceof Refusal ? offered : commandFor(offered, values);
}
