import { Controller, Get, Inject, Query, StreamableFile } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { z } from 'zod';
import { FORMATS } from '../../../machines/analysis/recap/formats.js';
import { plain } from '../../../machines/analysis/recap/markdown.js';
import {
  BRIEF_CHARS,
  FEWEST_CHARS,
  Recap,
  type RecapVersion,
} from '../../../machines/analysis/recap/recap.js';
import type { PlayedCommand } from '../../../machines/analysis/story/played.js';
import { isOpenPlay } from '../../../machines/analysis/story/sessions.js';
import { isTold } from '../../../machines/analysis/story/telling.js';
import { sentenceOf } from '../../../machines/campaign/sentence.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { Problem } from '../../platform/problem.js';
import { wholeNumber } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { History } from '../../log/history.js';
import { type Outline, SessionIndex, sessionIn } from '../../log/session-index.js';
import type { Head } from '../../log/state-cache.js';
import { RULES } from '../../log/built-in-rules.js';
import { CommandReader } from './command-reader.js';
import { ReadsThePast } from '../../http/reading-turns.js';
import { type Asker, Asking } from '../../http/access/asker.js';
import { whileWanted } from '../../http/access/hang-up.js';
import { REPLY_BYTES } from './reply-room.js';

const querySchema = z.strictObject({
  session: z
    .union([wholeNumber(1), z.literal('last')], 'must be the number of a session, or "last"')
    .optional()
    .describe('By default, the open one. `last` is the last one with play in it.'),
  version: z.enum(['gm', 'players']).optional().describe("A GM gets the GM's unless they ask otherwise."),
  length: z.enum(['full', 'brief']).optional().describe('By default `full`, unless `maxChars` is given.'),
  maxChars: wholeNumber(FEWEST_CHARS)
    .optional()
    .describe(`The most that a brief recap may have; by default ${BRIEF_CHARS}.`),
  format: z.enum(['markdown', 'text']).optional().describe('By default `markdown`.'),
});

const MEDIA_TYPES = { markdown: 'text/markdown', text: 'text/plain' };

@Controller('v1/campaigns/:campaign/recap')
@ForSeats()
@ReadsThePast()
export class RecapController {
  constructor(
    @Inject(RULES) private readonly rules: Rulebook,
    private readonly history: History,
    private readonly sessionIndex: SessionIndex,
    private readonly commandReader: CommandReader,
  ) {}

  @Get()
  @Route({ id: 'getRecap', summary: 'A session in full or in brief, to paste into a chat or notes' })
  @ApiOkResponse({
    content: {
      'text/markdown': { schema: { type: 'string' } },
      'text/plain': { schema: { type: 'string' } },
    },
  })
  async get(
    @Asking() { gone }: Asker,
    @Seated() { seat, head }: Reader,
    @Query({ schema: querySchema }) query: z.infer<typeof querySchema>,
  ): Promise<StreamableFile> {
    const { version = seat.role === 'gm' ? 'gm' : 'players', format = 'markdown', maxChars } = query;
    const { length = maxChars === undefined ? 'full' : 'brief' } = query;
    if (length === 'full' && maxChars !== undefined)
      throw new Problem(
        'invalid',
        'maxChars: only a brief recap has a limit. Ask for length=brief, or leave it out.',
      );
    if (version === 'gm' && seat.role !== 'gm')
      throw new Problem('forbidden', "version: only a GM reads the GM's version. Leave it out.");

    const outline = await this.sessionIndex.outline(head.campaign, head.seq);
    const session = sessionIn(
      outline,
      query.session === 'last' ? await this.lastPlayed(head, outline, gone) : query.session,
    );
    const start = await this.history.at(head.campaign, outline.rewinds.lastLiveBy(session.firstSeq - 1));
    const recap = new Recap(session, version, outline.rewinds, start.state);
    let bytes = 0;
    for await (const command of whileWanted(this.commandReader.commands(head.campaign, session), gone)) {
      bytes += bytesToTell(command, version);
      if (bytes > REPLY_BYTES) {
        recap.stopShort();
        break;
      }
      recap.follow(command);
    }
    const text =
      length === 'brief'
        ? recap.brief(maxChars ?? BRIEF_CHARS, FORMATS[format])
        : recap.full(this.rules, FORMATS[format]);
    return new StreamableFile(Buffer.from(text), { type: `${MEDIA_TYPES[format]}; charset=utf-8` });
  }

  /** It is the same session for every seat. There is none if nobody has played yet. */
  private async lastPlayed(
    { campaign, seq }: Head,
    { rewinds }: Outline,
    gone?: AbortSignal,
  ): Promise<number | undefined> {
    const play = await this.commandReader.latest(campaign, seq, (event) => isOpenPlay(event, rewinds), gone);
    return play?.session;
  }
}

/** A recap keeps each sentence as it was typed, and sends it escaped. Either may be the larger. */
function bytesToTell({ folds }: PlayedCommand, version: RecapVersion): number {
  const told = folds
    .map(({ event }) => event)
    .filter((event) => isTold(event) && (version === 'gm' || !event.audience));
  const text = told.map(sentenceOf).join(' ');
  return Math.max(text.length, Buffer.byteLength(plain(text)));
}
