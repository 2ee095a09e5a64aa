import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import type { Retelling } from '../../../machines/analysis/story/step.js';
import {
  causeSchema,
  causesIn,
  isRemoval,
  type Place,
  valueFor,
} from '../../../machines/analysis/story/why.js';
import { sheetSchema } from '../../../machines/campaign/state/sheets.js';
import { clockSchema, findClock } from '../../../machines/common/clock.js';
import { idField, nameField } from '../../../machines/core/fields.js';
import { Refusal } from '../../../machines/core/refusal.js';
import { findSheet } from '../../../machines/core/sheet.js';
import type { Position } from '../../../machines/core/state.js';
import { quoted, whatWouldWork } from '../../../machines/core/words.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { pageReplyFields } from './page.js';
import { Problem, unlessRefused } from '../../platform/problem.js';
import { pageSize, wholeNumber } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { History } from '../../log/history.js';
import { SessionIndex } from '../../log/session-index.js';
import { CommandReader } from './command-reader.js';
import { ReadsThePast } from '../../http/reading-turns.js';
import { type Asker, Asking } from '../../http/access/asker.js';
import { bytesOf, ReplyRoom } from './reply-room.js';

const querySchema = z.strictObject({
  character: idField.optional().describe('Whose sheet to ask about. Give this or `clock`.'),
  clock: idField.optional().describe('The clock to ask about.'),
  path: nameField
    .optional()
    .describe(
      'A dotted path on the sheet, such as `wounds` or `manaTrack.ticks`. For a clock it is `filled` by default.',
    ),
  at: wholeNumber(0).optional().describe('Asks about the value as it was at this seq.'),
  before: wholeNumber(0).optional().describe('Read on backwards from this seq.'),
  limit: pageSize(20, 200),
});

const replySchema = z.object({
  value: z.unknown().optional().describe('Absent if the sheet has nothing there.'),
  causes: z.array(causeSchema).describe('The latest first.'),
  ...pageReplyFields,
});

/** Only the first key is checked: what lay deeper may have left the sheet, and still has a history. */
function keysOf(path: string, bearer: string, { shape }: z.ZodObject): string[] {
  const [field = '', ...rest] = path.split('.');
  const fields = Object.keys(shape);
  if (fields.includes(field)) return [field, ...rest];
  throw new Problem('invalid', `path: a ${bearer} has no ${quoted(field)}. ${whatWouldWork(field, fields)}`);
}

function placeOf({ character, clock, path }: Partial<z.infer<typeof querySchema>>): Place {
  if (clock !== undefined && character === undefined)
    return { among: 'clocks', id: clock, path: keysOf(path ?? 'filled', 'clock', clockSchema) };
  if (clock !== undefined || character === undefined)
    throw new Problem('invalid', 'character: give either a character with a path, or a clock.');
  if (path === undefined) throw new Problem('invalid', 'path: is missing; name a value, such as wounds.');
  return { among: 'characters', id: character, path: keysOf(path, 'sheet', sheetSchema) };
}

@Controller('v1/campaigns/:campaign/why')
@ForSeats()
@ReadsThePast()
export class WhyController {
  constructor(
    private readonly history: History,
    private readonly sessionIndex: SessionIndex,
    private readonly commandReader: CommandReader,
  ) {}

  @Get()
  @Route({
    id: 'getWhy',
    summary: 'The events that made a value on a sheet, or a clock, what it is',
    reply: replySchema,
  })
  async get(
    @Asking() { gone }: Asker,
    @Seated() { seat, head }: Reader,
    @Query({ schema: querySchema }) { at, before, limit, ...asked }: z.infer<typeof querySchema>,
  ): Promise<z.infer<typeof replySchema>> {
    const place = placeOf(asked);
    const { seq, state } =
      at !== undefined && at < head.seq ? await this.history.at(head.campaign, at) : head;
    const { rewinds } = await this.sessionIndex.outline(head.campaign, seq);
    const end = await this.endOf(place, { campaign: head.campaign, seq, state }, { seat, rewinds }, gone);
    const lastSeq = Math.min(end, (before ?? Infinity) - 1);
    const { items, ...page } = await this.commandReader.search(
      head.campaign,
      { firstSeq: 1, lastSeq: seq },
      { before: (await this.commandReader.endOfCommandAt(head.campaign, lastSeq)) + 1, limit },
      (command) => causesIn(command, { seat, rewinds }, place).filter((cause) => cause.seq <= lastSeq),
    );

    // One command can change a value so often that its causes alone need several pages.
    const [value, causes, room] = [valueFor(seat, state, place), items.toReversed(), new ReplyRoom()];
    const left = causes.find((cause) => !room.take(bytesOf([cause])));
    if (!left) return { value, causes, ...page };
    return { value, causes: causes.slice(0, causes.indexOf(left)), next: left.seq + 1, more: true };
  }

  /** Where the history of a value ends: now, or where the seat saw its sheet or its clock removed. */
  private async endOf(
    place: Place,
    { campaign, seq, state }: Position & { campaign: string },
    retelling: Retelling,
    gone?: AbortSignal,
  ): Promise<number> {
    const found = (place.among === 'clocks' ? findClock : findSheet)(
      { seat: retelling.seat, state },
      place.id,
    );
    const mayBeGone =
      found instanceof Refusal && (place.among === 'clocks' || state.departed?.includes(place.id));
    const removal =
      mayBeGone &&
      (await this.commandReader.latest(campaign, seq, (event) => isRemoval(event, retelling, place), gone));
    if (removal) return removal.seq;
    unlessRefused(found);
    return seq;
  }
}
