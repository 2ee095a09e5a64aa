import { Inject, Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { z } from 'zod';
import { administer } from '../../machines/campaign/decide.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import type { newSeatSchema } from '../../machines/campaign/seats.js';
import { newToken, tokenHashOf } from '../access/token.js';
import { type Receipt, Referee, type Submission } from '../commands/referee.js';
import { TokenRow } from '../database/rows.js';
import { RULES } from '../packs/built-in-rules.js';
import { type Grant, newSeatId } from './new-seat.js';

export type NewSeat = z.infer<typeof newSeatSchema>;
type Caller = Submission['caller'];

/** Changes seats, and their tokens along with them. */
@Injectable()
export class Seating {
  constructor(
    private readonly referee: Referee,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  add(caller: Caller, newSeat: NewSeat): Promise<Grant> {
    const seat = newSeatId(newSeat.role);
    return this.grant(caller, seat, { type: 'seat.add', seat, ...newSeat });
  }

  replaceToken(caller: Caller, seat: string): Promise<Grant> {
    return this.grant(caller, seat, { type: 'seat.replaceToken', seat, byAdmin: 'adminFor' in caller });
  }

  change(caller: Caller, seat: string, change: object): Promise<Receipt> {
    return this.submit(caller, { type: 'seat.change', seat, ...change });
  }

  async remove(caller: Caller, seat: string): Promise<void> {
    await this.submit(caller, { type: 'seat.remove', seat }, (manager) => endToken(manager, caller, seat));
  }

  private async grant(caller: Caller, seat: string, command: object): Promise<Grant> {
    const token = newToken();
    await this.submit(caller, command, async (manager) => {
      await endToken(manager, caller, seat);
      await manager.insert(TokenRow, { campaign: caller.campaign, hash: tokenHashOf(token), seat });
    });
    return { id: seat, token };
  }

  private submit(
    caller: Caller,
    command: object,
    changeTokens?: Submission['changeTokens'],
  ): Promise<Receipt> {
    return this.referee.submit({
      caller,
      changeTokens,
      decide: (head, speaker) => administer(this.rules, head, { command, ...speaker, chance: head.chance }),
    });
  }
}

function endToken(manager: EntityManager, { campaign }: Caller, seat: string): Promise<unknown> {
  return manager.delete(TokenRow, { campaign, seat });
}
