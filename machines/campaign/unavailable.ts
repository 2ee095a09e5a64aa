import { type Absence, type CommandKind, refuseSender } from '../core/command.js';
import type { Moment } from '../core/game.js';
import { Refusal } from '../core/refusal.js';
import type { Seat } from '../core/seat.js';
import type { Position } from '../core/state.js';
import { findMove } from '../games/moves/pack/library.js';
import { fitsSearch, listingFor } from './actions.js';
import { type ActionHead, candidatesOf, exampleOf, subjectOf } from './candidates.js';
import { findCommand } from './decide.js';
import type { Rulebook } from './rulebook.js';

/** Something that a seat cannot do now, and why. */
export type Unavailable = Omit<ActionHead, 'id' | 'waiting' | 'several' | 'suggested'> & { why: string };

export interface UnavailableFilter {
  type?: string;
  character?: string;
  move?: string;
  search?: string;
}

/** Nobody wrote the example, so one that is malformed only means that there was nothing to put in it. */
const reasonIn = ({ code, detail }: Refusal): string =>
  code === 'invalid' ? 'There is nobody and nothing to do it with just now.' : detail;

/** `named` is true if the seat asked about this very command. Then it is told even what could never be its to send. */
function absencesOf(moment: Moment, kind: CommandKind, named: boolean): Absence[] {
  const barred = refuseSender(moment.seat, kind.type, kind.by);
  if (barred) return named ? [{ title: kind.summary, why: barred.detail }] : [];
  const candidates = candidatesOf(moment, [kind]);
  const refused = candidates.flatMap((candidate) => {
    const { proposal } = candidate;
    const example = exampleOf(moment, candidate);
    return example instanceof Refusal ? { ...proposal, why: proposal.whyNot?.() ?? reasonIn(example) } : [];
  });
  const unproposed = [...(kind.absences?.(moment) ?? [])].filter(
    (absence) => named || absence.for !== undefined,
  );
  const all = [...refused, ...unproposed];
  return named && candidates.length + all.length === 0
    ? [{ title: kind.summary, why: 'Nothing calls for it now.' }]
    : all;
}

export function unavailableFor(
  rules: Rulebook,
  position: Position,
  seat: Seat,
  { type, character, move, search }: UnavailableFilter = {},
): Unavailable[] | Refusal {
  const moment = listingFor(rules, position, seat, { character });
  if (moment instanceof Refusal) return moment;
  const named = move === undefined ? undefined : findMove(moment, move);
  if (named instanceof Refusal) return named;
  const kinds = type === undefined ? [...rules.commands.values()] : [findCommand(rules.commands, type)];
  const all: Unavailable[] = [];
  for (const kind of kinds) {
    if (kind instanceof Refusal) return kind;
    for (const absence of absencesOf(moment, kind, type !== undefined)) {
      const { title, group = kind.group, why } = absence;
      all.push({ type: kind.type, ...subjectOf(absence), title, group, why });
    }
  }
  return all.filter((one) => (!named || one.move === named.id) && fitsSearch(one, search));
}
