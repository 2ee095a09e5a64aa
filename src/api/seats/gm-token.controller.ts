import { Body, Controller, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { sortedValues } from '../../machines/core/records.js';
import { ForAdmin } from '../access/admin.guard.js';
import { Problem } from '../http/problem.js';
import { NoQuery } from '../http/query.js';
import { Route } from '../http/route.js';
import { Heads } from '../log/heads.js';
import { type Grant, grantSchema } from './new-seat.js';
import { Seating } from './seating.js';

const bodySchema = z
  .strictObject({ seat: z.string().optional().describe('Which GM, if there are several.') })
  .prefault({});

@Controller('v1/campaigns/:campaign/gm-token')
@ForAdmin()
export class GmTokenController {
  constructor(
    private readonly heads: Heads,
    private readonly seating: Seating,
  ) {}

  @Post()
  @NoQuery()
  @Route({ id: 'replaceGmToken', summary: "Replace a GM's lost token", status: 201, reply: grantSchema })
  async replace(
    @Param('campaign') campaign: string,
    @Body({ schema: bodySchema }) { seat }: z.infer<typeof bodySchema>,
  ): Promise<Grant> {
    const { state } = await this.heads.current(campaign);
    const gms = sortedValues(state.seats).filter(({ role }) => role === 'gm');
    const [gm, another] = gms.filter(({ id }) => seat === undefined || id === seat);
    const known = gms.map(({ id, name }) => `${id} (${name})`).join(', ');
    if (!gm) throw new Problem('not-found', `seat: there is no such GM. Use one of: ${known}.`);
    if (another) throw new Problem('invalid', `seat: is missing; there are several GMs: ${known}.`);
    return this.seating.replaceToken({ campaign, adminFor: gm.id }, gm.id);
  }
}
