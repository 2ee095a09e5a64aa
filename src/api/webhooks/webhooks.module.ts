import { Module } from '@nestjs/common';
import { LogModule } from '../../log/log.module.js';
import { Courier } from './courier.js';
import { Deliveries } from './deliveries.js';
import { Leases } from './leases.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksService } from './webhooks.service.js';

@Module({
  imports: [LogModule],
  controllers: [WebhooksController],
  providers: [WebhooksService, Courier, Deliveries, Leases],
})
export class WebhooksModule {}
