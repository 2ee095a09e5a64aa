import { Inject, Injectable } from '@nestjs/common';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { waitingFor } from '../../../machines/campaign/waiting.js';
import { own } from '../../../machines/core/records.js';
import { ONLOOKER, type Seat } from '../../../machines/core/seat.js';
import type { Delivery } from '../../client/types.js';
import { RULES } from '../../log/built-in-rules.js';
import { EventLog } from '../../log/event-log.js';
import { History } from '../../log/history.js';
import { eventsFor, type ShownEvent } from '../../log/shown-event.js';
import { type Head, StateCache } from '../../log/state-cache.js';
import type { WebhookRow } from '../../platform/database/rows.js';
import { chatMessages, CHATS, isForChat } from './chat-formats.js';

/** How far a look for something to send reads ahead. */
const SEQS_AT_A_LOOK = 100;

/** What a hook sends next, and where that leaves it. With no message, it only passes over what is not for it. */
export interface Next {
  /** The id is the same on every try, whichever instance makes it. */
  message?: { id: string; body: object };
  cursor: Pick<WebhookRow, 'after' | 'partsSent' | 'awaited'>;
}

export const eyesOf = (seat: string | null | undefined, { state }: Head): Seat | undefined =>
  seat ? own(state.seats, seat) : ONLOOKER;

export const whomOf = (waiting: readonly { for: string }[]): string[] => [
  ...new Set(waiting.map((wait) => wait.for)),
];

/** Reads a hook's deliveries off the log, one for each command. Nothing is queued, so nothing can be lost. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly stateCache: StateCache,
    private readonly log: EventLog,
    private readonly history: History,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  /** There is none, ever again, if the hook's seat, or the GM who made it, has been removed. */
  async next(hook: WebhookRow): Promise<Next | undefined> {
    const { campaign, format, after, awaited } = hook;
    const head = await this.stateCache.current(campaign);
    const seat = eyesOf(hook.seat, head);
    const isMakerThere = hook.madeBy === head.app?.id || own(head.state.seats, hook.madeBy)?.role === 'gm';
    if (!seat || !isMakerThere) return undefined;
    const isWanted = (event: ShownEvent): boolean => format === 'json' || isForChat(event);

    const lastSeq = Math.min(after + SEQS_AT_A_LOOK, head.seq);
    const { entries } = await this.log.page(campaign, { firstSeq: after + 1, lastSeq });
    const command = eventsFor(seat, entries).find(isWanted)?.command;
    if (!command) return { cursor: { after: entries.at(-1)?.event.seq ?? after, partsSent: 0, awaited } };

    const played = await this.log.read(campaign, command);
    const events = eventsFor(seat, played).filter(isWanted);
    // By the hash, since a restore from backup gives the same seqs to other play.
    const id = `msg_${hook.id.replaceAll('-', '')}_${played.at(-1)?.hash.slice(0, 16) ?? ''}`;
    const done = { after: command.lastSeq, partsSent: 0, awaited };
    if (format === 'json') {
      const body = await this.payload(hook, head, seat, events, command.lastSeq);
      return { message: { id, body }, cursor: { ...done, awaited: whomOf(body.data.waiting) } };
    }
    // A count of parts is only for the command at the cursor. If that one has been erased since, it starts again.
    const sent = command.firstSeq === after + 1 ? hook.partsSent : 0;
    const [body, another] = chatMessages(CHATS[format], events).slice(sent);
    return {
      message: body && { id: `${id}_${sent + 1}`, body },
      cursor: another ? { after: command.firstSeq - 1, partsSent: sent + 1, awaited } : done,
    };
  }

  private async payload(
    hook: WebhookRow,
    head: Head,
    seat: Seat,
    events: ShownEvent[],
    seq: number,
  ): Promise<Delivery<ShownEvent>> {
    const { campaign, externalId } = head;
    const { state } = seq === head.seq ? head : await this.history.at(campaign, seq);
    const waiting = waitingFor(this.rules, state, seat);
    const newlyAwaited = whomOf(waiting).filter((who) => !hook.awaited.includes(who));
    return {
      type: 'command.played',
      timestamp: events[0]?.at ?? '',
      data: { campaign, externalId, seat: hook.seat ?? undefined, seq, events, waiting, newlyAwaited },
    };
  }
}
