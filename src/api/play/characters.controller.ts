import { Controller, Get, Inject, Param } from '@nestjs/common';
import { writtenFor, writtenSchema } from '../../../machines/campaign/characters/written.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import type { Fields } from '../../../machines/core/command.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { RULES } from '../../log/built-in-rules.js';
import type { Reader } from '../../log/reader.js';
import { unlessRefused } from '../../platform/problem.js';

@Controller('v1/campaigns/:campaign/characters')
@ForSeats()
export class CharactersController {
  constructor(@Inject(RULES) private readonly rules: Rulebook) {}

  @Get(':character')
  @NoQuery()
  @Route({
    id: 'getCharacter',
    summary: 'A sheet, as character.add takes it in any campaign',
    reply: writtenSchema,
  })
  get(@Seated() { seat, head }: Reader, @Param('character') character: string): Fields {
    return unlessRefused(writtenFor({ rules: this.rules, state: head.state, seat }, character));
  }
}
