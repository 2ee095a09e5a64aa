import { Controller, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { designOf } from '../../../machines/analysis/design.js';
import { packInstalled } from '../../../machines/campaign/commands/packs.js';
import { warningsIn } from '../../../machines/core/warning.js';
import { isError } from '../../../machines/games/moves/pack/fault.js';
import { type Caller, From } from '../../http/access/caller.js';
import { Conditions, Given, TakesConditions } from '../../http/access/conditions.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { Decider } from '../play/decider.js';
import { CommandHandler } from '../play/command-handler.js';
import { AnalysisPool } from '../analysis/analysis-pool.js';
import { Problem } from '../../platform/problem.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { type Finding, findingSchema, withDisplaced } from '../../tools/packs/finding.js';
import { packTextOf, TakesPack } from './pack-body.js';
import { type Asker, Asking } from '../../http/access/asker.js';

const MOST_TOLD = 10;

const installedSchema = z.object({
  seq: z.int(),
  id: z.string(),
  version: z.int(),
  warnings: z.array(findingSchema),
});

function problemOf(findings: readonly Finding[]): Problem {
  const errors = findings.filter(isError).slice(0, MOST_TOLD);
  return new Problem(
    'invalid',
    errors.map(({ line, message, fix }) => `Line ${line}: ${message} ${fix}`).join('\n'),
  );
}

@Controller('v1/campaigns/:campaign/packs')
@ForSeats()
export class PackInstallController {
  constructor(
    private readonly analysisPool: AnalysisPool,
    private readonly commandHandler: CommandHandler,
    private readonly decider: Decider,
  ) {}

  @Post()
  @NoQuery()
  @TakesPack()
  @TakesConditions()
  @Route({
    id: 'installPack',
    summary: 'Play with a pack from a file (GM)',
    status: 201,
    reply: installedSchema,
  })
  async install(
    @Asking() asker: Asker,
    @Seated() reader: Reader,
    @From() caller: Caller,
    @Given() conditions: Conditions,
    @Req() request: FastifyRequest,
  ): Promise<z.output<typeof installedSchema>> {
    if (reader.seat.role !== 'gm') throw new Problem('forbidden', 'Only a GM installs a pack.');
    const text = await packTextOf(request);
    const { findings, source, landmarks } = await this.analysisPool.ask(
      asker,
      'lint',
      designOf(reader.head.state),
      {
        text,
      },
    );

    const { seq, entries } = await this.commandHandler.submit({
      caller,
      idempotency: conditions.idempotencyOf({ packFile: text }),
      ifMatch: conditions.ifMatch,
      // Refused only here, so that a repeat gets its first reply though the packs beneath have changed.
      decide: (head, speaker) => {
        if (!source) throw problemOf(findings);
        const command = { type: 'pack.install', pack: source };
        return this.decider.decide(head, { command, ...speaker, chance: head.chance });
      },
    });
    const { id, version } = packInstalled.data.parse(
      entries.find(({ event }) => event.type === packInstalled.type)?.event.data,
    );
    const displaced = warningsIn(entries.map(({ event }) => event));
    const linted = findings.filter((finding) => !isError(finding));
    return { seq, id, version, warnings: withDisplaced(linted, displaced, landmarks) };
  }
}
