import { Inject, Injectable } from '@nestjs/common';
import { decide, type Decision, type Request } from '../../machines/campaign/decide.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import type { Refusal } from '../../machines/core/refusal.js';
import { LookBack } from '../../machines/core/table.js';
import type { Head } from '../log/heads.js';
import { History } from '../log/history.js';
import { RULES } from '../packs/built-in-rules.js';

/** Puts a command to the rules. Only a rewind needs an earlier state, so that is fetched when they ask. */
@Injectable()
export class Judge {
  constructor(
    private readonly history: History,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  async decide(head: Head, request: Request): Promise<Decision | Refusal> {
    const verdict = decide(this.rules, head, request);
    if (!(verdict instanceof LookBack)) return verdict;
    const past = await this.history.at(head.campaign, verdict.seq);
    return decide(this.rules, head, { ...request, past: () => past });
  }
}
