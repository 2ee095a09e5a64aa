import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { newSeatSchema, seatChangeSchema } from '../../../machines/campaign/commands/seats.js';
import { externalIdField } from '../../../machines/core/fields.js';
import { own, sortedValues } from '../../../machines/core/records.js';
import { type Seat, seatSchema } from '../../../machines/core/seat.js';
import { type Caller, From } from '../../http/access/caller.js';
import { Conditions, Given, TakesConditions } from '../../http/access/conditions.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { Problem } from '../../platform/problem.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { type Grant, grantSchema } from '../../http/access/new-seat.js';
import { type NewSeat, SeatsService } from './seats.service.js';

const listSchema = z.object({
  seats: z.array(
    seatSchema.extend({
      hasToken: z.boolean().describe('A seat that came with a fork or an import has none.'),
      externalId: z.string().optional(),
    }),
  ),
});

const querySchema = z.strictObject({ externalId: externalIdField.optional() });

@Controller('v1/campaigns/:campaign/seats')
@ForSeats()
export class SeatsController {
  constructor(private readonly seats: SeatsService) {}

  @Get()
  @Route({
    id: 'listSeats',
    summary: 'List the seats, or find one by its externalId (GM)',
    reply: listSchema,
  })
  list(
    @Seated() { seat, head }: Reader,
    @Query({ schema: querySchema }) wanted: z.infer<typeof querySchema>,
  ): z.infer<typeof listSchema> {
    if (seat.role !== 'gm')
      throw new Problem(
        'forbidden',
        'Only a GM lists the seats. The state has what others may know of them.',
      );
    const held = new Set(head.tokens.values());
    const seats = sortedValues(head.state.seats).map((other) => ({
      ...other,
      hasToken: held.has(other.id),
      externalId: own(head.state.externalIds, other.id),
    }));
    return {
      seats: seats.filter(({ externalId }) => !wanted.externalId || externalId === wanted.externalId),
    };
  }

  @Post()
  @TakesConditions()
  @NoQuery()
  @Route({ id: 'addSeat', summary: 'Add a seat (GM)', status: 201, reply: grantSchema })
  add(
    @From() caller: Caller,
    @Given() conditions: Conditions,
    @Body({ schema: newSeatSchema }) newSeat: NewSeat,
  ): Promise<Grant> {
    return this.seats.add(caller, conditions, newSeat);
  }

  @Patch(':seat')
  @TakesConditions()
  @NoQuery()
  @Route({
    id: 'changeSeat',
    summary: "Change a seat's name, characters or externalId (GM)",
    reply: seatSchema,
  })
  async change(
    @From() caller: Caller,
    @Given() conditions: Conditions,
    @Param('seat') seat: string,
    @Body({ schema: seatChangeSchema }) change: z.infer<typeof seatChangeSchema>,
  ): Promise<Seat | undefined> {
    const { head } = await this.seats.change(caller, conditions, seat, change);
    return own(head.state.seats, seat);
  }

  @Post(':seat/token')
  @TakesConditions()
  @NoQuery()
  @Route({
    id: 'replaceToken',
    summary: 'Give a seat a new token, and end its old one (GM)',
    status: 201,
    reply: grantSchema,
  })
  replaceToken(
    @From() caller: Caller,
    @Given() conditions: Conditions,
    @Param('seat') seat: string,
  ): Promise<Grant> {
    return this.seats.replaceToken(caller, conditions, seat);
  }

  @Delete(':seat')
  @TakesConditions()
  @NoQuery()
  @Route({ id: 'removeSeat', summary: 'Remove a seat, and end its token (GM)', status: 204 })
  remove(
    @From() caller: Caller,
    @Given() conditions: Conditions,
    @Param('seat') seat: string,
  ): Promise<void> {
    return this.seats.remove(caller, conditions, seat);
  }
}
