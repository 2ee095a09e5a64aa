import { Controller, Get, Header } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import { Registry } from 'prom-client';
import { z } from 'zod';
import { ForAdmin } from '../../http/access/admin.guard.js';
import { Route } from '../../http/route.js';
import { Metrics } from '../../platform/metrics.js';

@Controller('metrics')
@ForAdmin()
export class MetricsController {
  constructor(private readonly metrics: Metrics) {}

  @Get()
  @ApiProduces('text/plain')
  @Header('content-type', Registry.PROMETHEUS_CONTENT_TYPE)
  @Route({ id: 'getMetrics', summary: "This instance's metrics, for Prometheus", reply: z.string() })
  get(): Promise<string> {
    return this.metrics.registry.metrics();
  }
}
