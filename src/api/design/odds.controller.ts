import { Get, Param, Query, type Type } from '@nestjs/common';
import type { z } from 'zod';
import type { Design } from '../../../machines/analysis/design.js';
import {
  type Attempts,
  attemptsSchema,
  masteryOddsAsked,
  projectOddsAsked,
} from '../../../machines/analysis/odds/attempts.js';
import {
  type AttunementOdds,
  attunementOddsAsked,
  attunementOddsSchema,
} from '../../../machines/analysis/odds/attunement.js';
import { type ClashOdds, clashOddsAsked, clashOddsSchema } from '../../../machines/analysis/odds/clash.js';
import { type DrawOdds, drawOddsAsked, drawOddsSchema } from '../../../machines/analysis/odds/draw.js';
import { type MoveOdds, moveOddsAsked, moveOddsSchema } from '../../../machines/analysis/odds/move.js';
import { nameField, textField } from '../../../machines/core/fields.js';
import { asQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { AnalysisPool } from '../analysis/analysis-pool.js';
import { Designed, type RouteScope } from './route-scope.js';
import { type Asker, Asking } from '../../http/access/asker.js';

const moveQuery = asQuery(moveOddsAsked.omit({ move: true }));
const drawQuery = asQuery(
  drawOddsAsked.extend({
    deck: textField.describe('A list with a line like "4 Swamp" for each kind.'),
    cost: nameField.describe('Such as `2BB`.'),
  }),
);

export function oddsController({ controller, id }: RouteScope): Type {
  @controller('')
  class OddsController {
    constructor(private readonly analysisPool: AnalysisPool) {}

    @Get('moves/:move/odds')
    @Route({
      id: id('get', 'Odds'),
      summary: "The chance and the cost of a move's bands",
      reply: moveOddsSchema,
    })
    move(
      @Asking() asker: Asker,
      @Designed() design: Design,
      @Param('move') move: string,
      @Query({ schema: moveQuery }) query: z.output<typeof moveQuery>,
    ): Promise<MoveOdds> {
      return this.analysisPool.ask(asker, 'moveOdds', design, { move, ...query });
    }

    @Get('odds/clash')
    @Route({ id: id('get', 'ClashOdds'), summary: 'The chance to win a clash', reply: clashOddsSchema })
    clash(
      @Asking() asker: Asker,
      @Designed() design: Design,
      @Query({ schema: asQuery(clashOddsAsked) }) query: z.output<typeof clashOddsAsked>,
    ): Promise<ClashOdds> {
      return this.analysisPool.ask(asker, 'clashOdds', design, query);
    }

    @Get('odds/attunement')
    @Route({
      id: id('get', 'AttunementOdds'),
      summary: 'The chance of each result of an Attunement',
      reply: attunementOddsSchema,
    })
    attunement(
      @Asking() asker: Asker,
      @Designed() design: Design,
      @Query({ schema: asQuery(attunementOddsAsked) }) query: z.output<typeof attunementOddsAsked>,
    ): Promise<AttunementOdds> {
      return this.analysisPool.ask(asker, 'attunementOdds', design, query);
    }

    @Get('odds/draw')
    @Route({
      id: id('get', 'DrawOdds'),
      summary: 'The chance to draw a cost from a deck',
      reply: drawOddsSchema,
    })
    draw(
      @Asking() asker: Asker,
      @Designed() design: Design,
      @Query({ schema: drawQuery }) query: z.output<typeof drawQuery>,
    ): Promise<DrawOdds> {
      return this.analysisPool.ask(asker, 'drawOdds', design, query);
    }

    @Get('odds/mastery')
    @Route({
      id: id('get', 'MasteryOdds'),
      summary: 'The casts expected to master a spell',
      reply: attemptsSchema,
    })
    mastery(
      @Asking() asker: Asker,
      @Designed() design: Design,
      @Query({ schema: asQuery(masteryOddsAsked) }) query: z.output<typeof masteryOddsAsked>,
    ): Promise<Attempts> {
      return this.analysisPool.ask(asker, 'masteryOdds', design, query);
    }

    @Get('odds/project')
    @Route({
      id: id('get', 'ProjectOdds'),
      summary: 'The attempts expected to finish a project',
      reply: attemptsSchema,
    })
    project(
      @Asking() asker: Asker,
      @Designed() design: Design,
      @Query({ schema: asQuery(projectOddsAsked) }) query: z.output<typeof projectOddsAsked>,
    ): Promise<Attempts> {
      return this.analysisPool.ask(asker, 'projectOdds', design, query);
    }
  }
  return OddsController;
}
