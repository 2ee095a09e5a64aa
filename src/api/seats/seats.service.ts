import { Inject, Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { administer } from '../../../machines/campaign/decide.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import type { newSeatSchema } from '../../../machines/campaign/commands/seats.js';
import { type Conditions, tokenGone } from '../../http/access/conditions.js';
import { tokenHashOf } from '../../http/access/token.js';
import { type Receipt, CommandHandler, type Submission } from '../play/command-handler.js';
import { Database } from '../../platform/database/database.js';
import { CampaignRow, TokenRow } from '../../platform/database/rows.js';
import { noSuchCampaign } from '../../log/state-cache.js';
import { RULES } from '../../log/built-in-rules.js';
import { type Grant, newSeatId } from '../../http/access/new-seat.js';

export type NewSeat = z.infer<typeof newSeatSchema>;
type Caller = Submission['caller'];

const seatCommandSchema = z.object({ seat: z.string() });

/** Changes seats, and their tokens along with them. */
@Injectable()
export class SeatsService {
  constructor(
    private readonly commandHandler: CommandHandler,
    private readonly database: Database,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  add(caller: Caller, conditions: Conditions, newSeat: NewSeat): Promise<Grant> {
    return this.grant(caller, conditions, { type: 'seat.add', ...newSeat }, newSeatId(newSeat.role));
  }

  replaceToken(caller: Caller, conditions: Conditions, seat: string): Promise<Grant> {
    const asked = { type: 'seat.replaceToken', seat, byAdmin: 'adminFor' in caller };
    return this.grant(caller, conditions, asked, seat);
  }

  change(caller: Caller, conditions: Conditions, seat: string, change: object): Promise<Receipt> {
    return this.submit(caller, conditions, { type: 'seat.change', seat, ...change }, seat);
  }

  async remove(caller: Caller, conditions: Conditions, seat: string): Promise<void> {
    await this.submit(caller, conditions, { type: 'seat.remove', seat }, seat, (manager) =>
      endToken(manager, caller, seat),
    );
  }

  private async grant(caller: Caller, conditions: Conditions, asked: object, seat: string): Promise<Grant> {
    const { campaign } = caller;
    const row = await this.database.use((manager) => manager.findOneBy(CampaignRow, { id: campaign }));
    if (!row) throw noSuchCampaign();
    const tokenOf = (id: string): string => conditions.tokenFor([asked, id], row.secret);
    const token = tokenOf(seat);

    const { outcome, entries, head } = await this.submit(caller, conditions, asked, seat, async (manager) => {
      await endToken(manager, caller, seat);
      await manager.insert(TokenRow, { campaign, hash: tokenHashOf(token), seat });
    });
    if (outcome === 'accepted') return { id: seat, token };
    const { seat: id } = seatCommandSchema.parse(entries[0]?.event.data);
    if (head.tokens.get(tokenHashOf(tokenOf(id))) !== id) throw tokenGone(id);
    return { id, token: tokenOf(id) };
  }

  /** A new seat's id is no part of what was `asked`, since each try makes up another. */
  private submit(
    caller: Caller,
    conditions: Conditions,
    asked: object,
    seat: string,
    changeTokens?: Submission['changeTokens'],
  ): Promise<Receipt> {
    const command = { ...asked, seat };
    return this.commandHandler.submit({
      caller,
      changeTokens,
      idempotency: conditions.idempotencyOf(asked),
      ifMatch: conditions.ifMatch,
      decide: (head, speaker) => administer(this.rules, head, { command, ...speaker, chance: head.chance }),
    });
  }
}

function endToken(manager: EntityManager, { campaign }: Caller, seat: string): Promise<unknown> {
  return manager.delete(TokenRow, { campaign, seat });
}
