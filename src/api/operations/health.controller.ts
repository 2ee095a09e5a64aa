import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { Database } from '../../platform/database/database.js';
import { Route } from '../../http/route.js';

const healthSchema = z.object({ status: z.literal('ok') });
type Health = z.infer<typeof healthSchema>;

@Controller('health')
export class HealthController {
  constructor(private readonly database: Database) {}

  @Get('live')
  @Route({ id: 'checkLive', summary: 'The process answers', reply: healthSchema })
  live(): Health {
    return { status: 'ok' };
  }

  @Get('ready')
  @Route({ id: 'checkReady', summary: 'The database answers too', reply: healthSchema })
  async ready(): Promise<Health> {
    await this.database.query('SELECT 1');
    return { status: 'ok' };
  }
}
