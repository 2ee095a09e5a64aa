import { Body, Controller, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { sortedValues } from '../../../machines/core/records.js';
import { App, ForOwners } from '../../http/access/admin.guard.js';
import { Conditions, Given, TakesKey } from '../../http/access/conditions.js';
import { Problem } from '../../platform/problem.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { noSuchCampaign, StateCache } from '../../log/state-cache.js';
import { type Grant, grantSchema } from '../../http/access/new-seat.js';
import { SeatsService } from './seats.service.js';

const bodySchema = z
  .strictObject({ seat: z.string().optional().describe('Which GM, if there are several.') })
  .prefault({});

@Controller('v1/campaigns/:campaign/gm-token')
@ForOwners()
export class GmTokenController {
  constructor(
    private readonly stateCache: StateCache,
    private readonly seats: SeatsService,
  ) {}

  @Post()
  @TakesKey()
  @NoQuery()
  @Route({ id: 'replaceGmToken', summary: "Replace a GM's lost token", status: 201, reply: grantSchema })
  async replace(
    @Param('campaign') campaign: string,
    @Given() conditions: Conditions,
    @Body({ schema: bodySchema }) { seat }: z.infer<typeof bodySchema>,
    @App() app?: string,
  ): Promise<Grant> {
    const { state, app: owner } = await this.stateCache.current(campaign);
    if (app && app !== owner?.id) throw noSuchCampaign();
    const gms = sortedValues(state.seats).filter(({ role }) => role === 'gm');
    const [gm, another] = gms.filter(({ id }) => seat === undefined || id === seat);
    const known = gms.map(({ id, name }) => `${id} (${name})`).join(', ');
    if (!gm) throw new Problem('not-found', `seat: there is no such GM. Use one of: ${known}.`);
    if (another) throw new Problem('invalid', `seat: is missing; there are several GMs: ${known}.`);
    return this.seats.replaceToken({ campaign, adminFor: gm.id }, conditions, gm.id);
  }
}
