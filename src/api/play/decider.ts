import { Inject, Injectable } from '@nestjs/common';
import { decide, type Decision, type Request } from '../../../machines/campaign/decide.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import type { GameEvent } from '../../../machines/core/event.js';
import { isRecord } from '../../../machines/core/records.js';
import { Refusal } from '../../../machines/core/refusal.js';
import type { Position } from '../../../machines/core/state.js';
import { LookBack, LookUp } from '../../../machines/core/table.js';
import type { Head } from '../../log/state-cache.js';
import { EventLog } from '../../log/event-log.js';
import { History } from '../../log/history.js';
import { refuseUnplayable } from '../../log/playable.js';
import { RULES } from '../../log/built-in-rules.js';
import { PackReviewer } from '../analysis/pack-reviewer.js';

/** Puts a command to the rules. Few need an earlier state or earlier events, so those are fetched when they ask. */
@Injectable()
export class Decider {
  constructor(
    private readonly history: History,
    private readonly log: EventLog,
    private readonly packReviewer: PackReviewer,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  async decide(head: Head, request: Request, gone?: AbortSignal): Promise<Decision | Refusal> {
    if (isRecord(request.command) && request.command.type === 'pack.install') {
      const asker = { party: head.campaign, name: head.campaign, gone };
      return this.packReviewer.judge(asker, (rules) => decide(rules, head, request));
    }
    const states = new Map<number, Position>();
    const commands = new Map<number, GameEvent[]>();
    const past = (seq: number): Position | undefined => states.get(seq);
    const logged = (seq: number): GameEvent[] | undefined => commands.get(seq);
    for (;;) {
      const verdict = decide(this.rules, head, { ...request, past, logged });
      if (verdict instanceof LookBack) {
        const position = await this.playableAt(head, verdict.seq);
        if (position instanceof Refusal) return position;
        states.set(verdict.seq, position);
      } else if (verdict instanceof LookUp) {
        const entries = await this.log.commandAt(head.campaign, verdict.seq);
        const events = entries.map(({ stored }) => stored);
        for (const { seq } of [verdict, ...events]) commands.set(seq, events);
      } else return verdict;
    }
  }

  private async playableAt(head: Head, seq: number): Promise<Position | Refusal> {
    const past = await this.history.at(head.campaign, seq);
    // An import opens a session, so what the open one holds was played here.
    const { seats, session } = head.state;
    const mayBeForged = past.seq > 0 && past.state.session.number < session.number;
    const restored = { seq: past.seq, state: { ...past.state, seats, session, recent: undefined } };
    return (mayBeForged ? await refuseUnplayable(this.rules, restored) : undefined) ?? past;
  }
}
