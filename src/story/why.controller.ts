import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { causeSchema, causesIn, valueFor } from '../../machines/analysis/story/why.js';
import { sheetSchema } from '../../machines/campaign/sheets.js';
import { idField, nameField } from '../../machines/core/fields.js';
import { findSheet } from '../../machines/core/sheet.js';
import { quoted, whatWouldWork } from '../../machines/core/words.js';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { pageReplyFields } from '../events/page.js';
import { Problem, unlessRefused } from '../http/problem.js';
import { pageSize, wholeNumber } from '../http/query.js';
import { Route } from '../http/route.js';
import { History } from '../log/history.js';
import { Landmarks } from '../log/landmarks.js';
import { Chronicle } from './chronicle.js';

const querySchema = z.strictObject({
  character: idField,
  path: nameField.describe('A dotted path on the sheet, such as `wounds` or `manaTrack.ticks`.'),
  at: wholeNumber(0).optional().describe('Asks about the sheet as it was at this seq.'),
  before: wholeNumber(0).optional().describe('Read on backwards from this seq.'),
  limit: pageSize(20, 200),
});

const replySchema = z.object({
  value: z.unknown().optional().describe('Absent if the sheet has nothing there.'),
  causes: z.array(causeSchema).describe('The latest first.'),
  ...pageReplyFields,
});

const SHEET_FIELDS = Object.keys(sheetSchema.shape);

/** Only the first key is checked: what lay deeper may have left the sheet, and still has a history. */
function keysOf(path: string): string[] {
  const [field = '', ...rest] = path.split('.');
  if (SHEET_FIELDS.includes(field)) return [field, ...rest];
  throw new Problem(
    'invalid',
    `path: a sheet has no ${quoted(field)}. ${whatWouldWork(field, SHEET_FIELDS)}`,
  );
}

@Controller('v1/campaigns/:campaign/why')
@ForSeats()
export class WhyController {
  constructor(
    private readonly history: History,
    private readonly landmarks: Landmarks,
    private readonly chronicle: Chronicle,
  ) {}

  @Get()
  @Route({ id: 'getWhy', summary: 'The events that made a value on a sheet what it is', reply: replySchema })
  async get(
    @Seated() { seat, head }: Reader,
    @Query({ schema: querySchema }) { character, path, at, before, limit }: z.infer<typeof querySchema>,
  ): Promise<z.infer<typeof replySchema>> {
    const place = { character, path: keysOf(path) };
    const { seq, state } =
      at !== undefined && at < head.seq ? await this.history.at(head.campaign, at) : head;
    unlessRefused(findSheet({ seat, state }, character));

    const { rewinds } = await this.landmarks.outline(head.campaign, seq);
    const { items, ...page } = await this.chronicle.search(
      head.campaign,
      { firstSeq: 1, lastSeq: seq },
      { before: before ?? seq + 1, limit },
      (command) => causesIn(command, { seat, rewinds }, place),
    );
    return { value: valueFor(seat, state, place), causes: items.toReversed(), ...page };
  }
}
