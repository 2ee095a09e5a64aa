import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module.js';
import { LogModule } from '../log/log.module.js';
import { PackSchemaController } from '../packs/pack-schema.controller.js';
import { PackUploadController } from '../packs/pack-upload.controller.js';
import { packsController } from '../packs/packs.controller.js';
import { UsageController } from '../usage/usage.controller.js';
import { machinesController } from './machines.controller.js';
import { oddsController } from './odds.controller.js';
import { PLACES } from './place.js';
import { SimulationsController } from './simulations.controller.js';

@Module({
  imports: [LogModule, CommandsModule],
  controllers: [
    ...[machinesController, oddsController, packsController].flatMap((at) => PLACES.map(at)),
    PackSchemaController,
    PackUploadController,
    SimulationsController,
    UsageController,
  ],
})
export class DesignModule {}
