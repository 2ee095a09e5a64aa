import { Body, Controller, Post } from '@nestjs/common';
import type { Design } from '../../../machines/analysis/design.js';
import { type Simulation, simulationSchema } from '../../../machines/analysis/simulation/answer.js';
import {
  type SimulationQuestion,
  simulationQuestionSchema,
} from '../../../machines/analysis/simulation/question.js';
import { ForSeats } from '../../http/access/seat.guard.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { AnalysisPool } from '../analysis/analysis-pool.js';
import { Designed } from './route-scope.js';
import { type Asker, Asking } from '../../http/access/asker.js';

/** Only for seats, since one request can keep a thread busy for a minute. */
@Controller('v1/campaigns/:campaign/simulations')
@ForSeats()
export class SimulationsController {
  constructor(private readonly analysisPool: AnalysisPool) {}

  @Post()
  @NoQuery()
  @Route({
    id: 'simulate',
    summary: 'Have bots play a move or a scenario many times',
    reply: simulationSchema,
  })
  simulate(
    @Asking() asker: Asker,
    @Designed() design: Design,
    @Body({ schema: simulationQuestionSchema }) question: SimulationQuestion,
  ): Promise<Simulation> {
    return this.analysisPool.ask(asker, 'simulation', design, question);
  }
}
