import { Controller, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { designOf } from '../../machines/analysis/design.js';
import { isError } from '../../machines/move/pack/fault.js';
import { type Caller, From } from '../access/caller.js';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { Judge } from '../commands/judge.js';
import { Referee } from '../commands/referee.js';
import { Analyst } from '../design/analyst.js';
import { Problem } from '../http/problem.js';
import { NoQuery } from '../http/query.js';
import { Route } from '../http/route.js';
import { type Finding, findingSchema } from './finding.js';
import { packTextOf, TakesPack } from './pack-body.js';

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
export class PackUploadController {
  constructor(
    private readonly analyst: Analyst,
    private readonly referee: Referee,
    private readonly judge: Judge,
  ) {}

  @Post()
  @NoQuery()
  @TakesPack()
  @Route({
    id: 'installPack',
    summary: 'Play with a pack from a file (GM)',
    status: 201,
    reply: installedSchema,
  })
  async install(
    @Seated() reader: Reader,
    @From() caller: Caller,
    @Req() request: FastifyRequest,
  ): Promise<z.output<typeof installedSchema>> {
    if (reader.seat.role !== 'gm') throw new Problem('forbidden', 'Only a GM installs a pack.');
    const text = await packTextOf(request);
    const { findings, source, pin } = await this.analyst.ask('lint', designOf(reader.head.state), { text });
    if (!pin) throw problemOf(findings);

    const command = { type: 'pack.install', pack: source };
    const { seq } = await this.referee.submit({
      caller,
      decide: (head, speaker) => this.judge.decide(head, { command, ...speaker, chance: head.chance }),
    });
    return { seq, id: pin.id, version: pin.version, warnings: findings };
  }
}
