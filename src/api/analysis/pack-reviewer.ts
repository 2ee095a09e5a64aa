import { Inject, Injectable } from '@nestjs/common';
import { designWith } from '../../../machines/analysis/design.js';
import { type Review, Unreviewed } from '../../../machines/campaign/commands/packs.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import type { Asker } from '../../http/access/asker.js';
import { RULES } from '../../log/built-in-rules.js';
import { AnalysisPool } from './analysis-pool.js';

/** Has the packs that a command holds linted on another thread, since a large one would stall every table. */
@Injectable()
export class PackReviewer {
  constructor(
    private readonly analysisPool: AnalysisPool,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  /** Asks for the verdict again each time that the rules stop at a pack, so `decide` must be pure. */
  async judge<Verdict>(asker: Asker, decide: (rules: Rulebook) => Verdict): Promise<Verdict> {
    const reviews = new Map<string, Review>();
    const rules = { ...this.rules, reviews };
    for (;;) {
      const verdict = decide(rules);
      if (!(verdict instanceof Unreviewed)) return verdict;
      const design = { ...designWith(this.rules), packs: [...verdict.beneath] };
      reviews.set(verdict.place, await this.analysisPool.ask(asker, 'review', design, verdict.source));
    }
  }
}
