import type { Campaign, Seat, Step, TableEvent } from 'tablelog/client';

const STEPS = 25;
const SEQS = 300;

export interface Played {
  step: Step;
  events: TableEvent[];
}

/** The last few commands that a seat could see at a seq, the latest first. */
export interface Latest {
  seq: number;
  seat: Seat;
  played: Played[];
}

type Reader = Pick<Campaign, 'replay' | 'eventPage'>;

/** Reads on from `last`, unless the past looks different now: after a rewind or an erasure, or to a seat that has changed. */
export async function latestAt(
  campaign: Reader,
  { seq, seat }: Omit<Latest, 'played'>,
  last: Latest | undefined,
  signal?: AbortSignal,
): Promise<Latest> {
  async function read(after?: number): Promise<{ played: Played[]; joinsOn: boolean }> {
    const range = { after, before: seq + 1 };
    const [{ steps, more: moreSteps }, { events, more: moreEvents }] = await Promise.all([
      campaign.replay({ ...range, limit: STEPS }, { signal }),
      campaign.eventPage({ ...range, limit: SEQS }, { signal }),
    ]);
    const played = steps
      .toSorted((a, b) => b.lastSeq - a.lastSeq)
      .map((step) => ({ step, events: events.filter(({ command }) => command.lastSeq === step.lastSeq) }));
    const changesPast = events.some(({ type }) => type.startsWith('history.'));
    // A page with more after it has left out the very latest.
    return { played, joinsOn: !changesPast && !moreSteps && !moreEvents };
  }

  if (
    last &&
    last.seq < seq &&
    seq - last.seq <= SEQS &&
    JSON.stringify(last.seat) === JSON.stringify(seat)
  ) {
    const { played, joinsOn } = await read(last.seq);
    if (joinsOn) return { seq, seat, played: [...played, ...last.played].slice(0, STEPS) };
  }
  return { seq, seat, played: (await read()).played };
}
