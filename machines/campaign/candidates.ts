import {
  type Batch,
  type CommandKind,
  type Fields,
  mayListFor,
  type Proposal,
  unbatched,
} from '../core/command.js';
import type { Wait } from '../core/flow.js';
import type { Moment } from '../core/game.js';
import { parse } from '../core/parse.js';
import { againstRules, Refusal } from '../core/refusal.js';
import { GM } from '../core/seat.js';
import { idOf } from './action-id.js';
import { KeptAnswers } from './kept-answers.js';
import { type Waiting, waitsFor } from './waiting.js';

/** What a list says of an action, unless it is asked for more. */
export interface ActionHead {
  id: string;
  type: string;
  flow?: string;
  character?: string;
  move?: string;
  intent?: string;
  clock?: string;
  title: string;
  group: string;
  waiting: boolean;
  several?: true;
  suggested?: true;
}

/** A proposal, with its place in the list. */
export interface Candidate {
  kind: CommandKind;
  proposal: Proposal;
  waiting: boolean;
  rank: number;
  /** For one that is known to pass its check, and has kept only what a bare list shows. */
  head?: ActionHead;
}

/** A candidate that has passed its check. */
export interface Offered {
  moment: Moment;
  candidate: Candidate;
  example: Fields;
}

const PLACES = ['obvious', 'harmless', undefined, 'last'];

type Placed = [wait: Wait & Waiting, place: number];

/** The waits by their commands, and then by whom they are for. */
function waitsByType(waits: readonly (Wait & Waiting)[]): Map<string, Map<string | undefined, Placed[]>> {
  const all = new Map<string, Map<string | undefined, Placed[]>>();
  for (const [place, wait] of waits.entries()) {
    const byDoer = all.get(wait.type) ?? new Map<string | undefined, Placed[]>();
    const alike = byDoer.get(wait.for) ?? [];
    alike.push([wait, place]);
    all.set(wait.type, byDoer.set(wait.for, alike));
  }
  return all;
}

function answers({ flow, several, outside, fixed: asked }: Wait & Waiting, proposal: Proposal): boolean {
  const { fixed = {} } = proposal;
  for (const field in asked) if (asked[field] !== fixed[field]) return false;
  return fixed.flow === (outside ? undefined : flow) && !proposal.aside && (!several || !!proposal.several);
}

export function isListed(moment: Moment, doer: string | undefined): boolean {
  return doer === undefined ? moment.listing?.character === undefined : mayListFor(moment, doer);
}

type Passed = Required<Pick<Candidate, 'proposal' | 'head'>>;

/** Those of a batch that pass, without their examples and schemas, which would keep the whole state alive. */
interface Verdicts {
  passing: Proposal[];
  last?: { tiedTo?: string; passed: Passed[] };
}

const keptBatches = new KeptAnswers<Verdicts>();

function passingOf(moment: Moment, kind: CommandKind, batch: Batch, asker: string): Passed[] {
  const { standing, tie = (proposal: Proposal): Proposal => proposal, tiedTo } = batch;
  const verdicts = keptBatches.get(moment.state, `${kind.type} ${asker} ${standing}`, (state) => {
    const then = { ...moment, state };
    const passes = (proposal: Proposal): boolean =>
      !(exampleOf(then, { kind, proposal: tie(proposal) }) instanceof Refusal);
    const all = [...batch.propose(then)].filter(passes);
    return {
      passing: all.map(({ examples, suggests, present, narrow, about, situation, whyNot, ...bare }) => bare),
    };
  });
  if (!verdicts.last || verdicts.last.tiedTo !== tiedTo) {
    const passed = verdicts.passing
      .map(tie)
      .map((proposal) => ({ proposal, head: headOf({ kind, proposal, waiting: false }) }));
    verdicts.last = { tiedTo, passed };
  }
  return verdicts.last.passed;
}

/**
 * What these commands propose for the list that is being made, with what the table waits on first. For a `bare` list,
 * which needs no examples, the verdicts on batches are kept.
 */
export function candidatesOf(
  moment: Moment,
  kinds: Iterable<CommandKind>,
  { bare = false } = {},
): Candidate[] {
  const waits = waitsFor(moment.rules, moment.state, moment.seat);
  const byType = waitsByType(waits);
  const asker = `${moment.seat.id} ${moment.seat.role} ${moment.seat.characters.join()}`;
  const candidates: Candidate[] = [];
  const add = (kind: CommandKind, proposal: Proposal, head?: ActionHead): void => {
    if (!isListed(moment, proposal.for)) return;
    const alike = byType.get(kind.type)?.get(proposal.for);
    const place = alike?.find(([wait]) => answers(wait, proposal))?.[1];
    const rank =
      proposal.place === 'pressing' ? -1 : (place ?? waits.length + PLACES.indexOf(proposal.place));
    candidates.push({ kind, proposal, waiting: place !== undefined, rank, head });
  };
  for (const kind of kinds)
    for (const proposed of kind.propose(moment)) {
      if (bare && 'standing' in proposed)
        for (const { proposal, head } of passingOf(moment, kind, proposed, asker)) add(kind, proposal, head);
      else if ('standing' in proposed)
        for (const proposal of unbatched(moment, [proposed])) add(kind, proposal);
      else add(kind, proposed);
    }
  return candidates.sort((a, b) => a.rank - b.rank);
}

/** Says what the rules have against a whole command, if anything. */
export type Judge = (moment: Moment, kind: CommandKind, command: Fields) => Refusal | undefined;

/** Runs a command's check, and drops the plan. */
export const byItsCheck: Judge = (moment, kind, example) => {
  const command = parse(kind.schema, example);
  const checked = command instanceof Refusal ? command : kind.check(moment, command);
  return checked instanceof Refusal ? checked : undefined;
};

/** The first example that would be accepted, or else what is wrong with the first. */
export function exampleOf(
  moment: Moment,
  { kind, proposal }: Pick<Candidate, 'kind' | 'proposal'>,
  judge = byItsCheck,
): Fields | Refusal {
  let first: Refusal | undefined;
  for (const rest of proposal.examples ?? [{}]) {
    const example = { type: kind.type, ...proposal.fixed, ...rest };
    const refusal = judge(moment, kind, example);
    if (!refusal) return example;
    first ??= refusal;
  }
  return first ?? againstRules('There is nothing to choose from.');
}

function textAt(fixed: Fields | undefined, field: string): string | undefined {
  const value = fixed?.[field];
  return typeof value === 'string' ? value : undefined;
}

const SUBJECTS = ['flow', 'character', 'move', 'intent', 'clock'] as const;

/** Whom and what a proposal is about. */
export function subjectOf({
  for: doer,
  fixed,
}: Pick<Proposal, 'for' | 'fixed'>): Pick<ActionHead, (typeof SUBJECTS)[number]> {
  const subject: ReturnType<typeof subjectOf> = {};
  for (const field of SUBJECTS) {
    const id = field === 'character' && doer !== GM ? doer : textAt(fixed, field);
    if (id !== undefined) subject[field] = id;
  }
  return subject;
}

export function headOf({
  kind,
  proposal,
  waiting,
}: Pick<Candidate, 'kind' | 'proposal' | 'waiting'>): ActionHead {
  const { type } = kind;
  const { title, group = kind.group, several, suggested } = proposal;
  const head: ActionHead = Object.assign({ id: idOf(type, proposal), type }, subjectOf(proposal), {
    title,
    group,
    waiting,
  });
  if (several) head.several = true;
  if (suggested) head.suggested = true;
  return head;
}
