import { Controller, Get } from '@nestjs/common';
import { type Seat, seatSchema } from '../../../machines/core/seat.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';

@Controller('v1/campaigns/:campaign/seat')
@ForSeats()
export class OwnSeatController {
  @Get()
  @NoQuery()
  @Route({ id: 'getOwnSeat', summary: 'The seat that this token holds', reply: seatSchema })
  get(@Seated() { seat }: Reader): Seat {
    return seat;
  }
}
