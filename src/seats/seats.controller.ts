import { Body, Controller, Delete, Inject, Param, Post } from '@nestjs/common';
import type { z } from 'zod';
import { administer } from '../../machines/campaign/decide.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { newSeatSchema } from '../../machines/campaign/seats.js';
import { type Caller, From } from '../access/caller.js';
import { ForSeats } from '../access/seat.guard.js';
import { newToken, tokenHashOf } from '../access/token.js';
import { Referee, type Submission } from '../commands/referee.js';
import { TokenRow } from '../database/rows.js';
import { NoQuery } from '../http/query.js';
import { Route } from '../http/route.js';
import { RULES } from '../packs/built-in-rules.js';
import { type Grant, grantSchema, newSeatId } from './new-seat.js';

type NewSeat = z.infer<typeof newSeatSchema>;

@Controller('v1/campaigns/:campaign/seats')
@ForSeats()
export class SeatsController {
  constructor(
    private readonly referee: Referee,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  @Post()
  @NoQuery()
  @Route({ id: 'addSeat', summary: 'Add a seat (GM)', status: 201, reply: grantSchema })
  async add(@From() caller: Caller, @Body({ schema: newSeatSchema }) newSeat: NewSeat): Promise<Grant> {
    const seat = newSeatId(newSeat.role);
    const token = newToken();
    await this.submit(caller, { type: 'seat.add', seat, ...newSeat }, (manager) =>
      manager.insert(TokenRow, { campaign: caller.campaign, hash: tokenHashOf(token), seat }),
    );
    return { id: seat, token };
  }

  @Delete(':seat')
  @NoQuery()
  @Route({ id: 'removeSeat', summary: 'Remove a seat, and end its token (GM)', status: 204 })
  async remove(@From() caller: Caller, @Param('seat') seat: string): Promise<void> {
    await this.submit(caller, { type: 'seat.remove', seat }, (manager) =>
      manager.delete(TokenRow, { campaign: caller.campaign, seat }),
    );
  }

  private async submit(
    caller: Caller,
    command: object,
    changeTokens: Submission['changeTokens'],
  ): Promise<void> {
    await this.referee.submit({
      caller,
      changeTokens,
      decide: (head, speaker) => administer(this.rules, head, { command, ...speaker, chance: head.chance }),
    });
  }
}
