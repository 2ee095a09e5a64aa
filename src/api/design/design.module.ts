import { Module } from '@nestjs/common';
import { PlayModule } from '../play/play.module.js';
import { LogModule } from '../../log/log.module.js';
import { PackSchemaController } from './pack-schema.controller.js';
import { PackInstallController } from './pack-install.controller.js';
import { packsController } from './packs.controller.js';
import { UsageController } from './usage.controller.js';
import { machinesController } from './machines.controller.js';
import { oddsController } from './odds.controller.js';
import { ROUTE_SCOPES } from './route-scope.js';
import { SimulationsController } from './simulations.controller.js';

@Module({
  imports: [LogModule, PlayModule],
  controllers: [
    ...[machinesController, oddsController, packsController].flatMap((at) => ROUTE_SCOPES.map(at)),
    PackSchemaController,
    PackInstallController,
    SimulationsController,
    UsageController,
  ],
})
export class DesignModule {}
