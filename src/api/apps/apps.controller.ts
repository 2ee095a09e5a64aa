import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { nameField } from '../../../machines/core/fields.js';
import { ForAdmin } from '../../http/access/admin.guard.js';
import { Conditions, Given, TakesKey } from '../../http/access/conditions.js';
import { type Grant, grantSchema } from '../../http/access/new-seat.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { AppsService } from './apps.service.js';

const newAppSchema = z.strictObject({ name: nameField });

const listSchema = z.object({
  apps: z.array(z.object({ id: z.uuid(), name: z.string(), createdAt: z.iso.datetime() })),
});

@Controller('v1/apps')
@ForAdmin()
export class AppsController {
  constructor(private readonly apps: AppsService) {}

  @Post()
  @TakesKey()
  @NoQuery()
  @Route({ id: 'createApp', summary: 'Give a front end a token of its own', status: 201, reply: grantSchema })
  create(
    @Body({ schema: newAppSchema }) { name }: z.infer<typeof newAppSchema>,
    @Given() conditions: Conditions,
  ): Promise<Grant> {
    return this.apps.create(name, conditions);
  }

  @Get()
  @NoQuery()
  @Route({ id: 'listApps', summary: 'List the apps, oldest first', reply: listSchema })
  async list(): Promise<z.infer<typeof listSchema>> {
    const rows = await this.apps.list();
    return {
      apps: rows.map(({ id, name, createdAt }) => ({ id, name, createdAt: createdAt.toISOString() })),
    };
  }

  @Post(':app/token')
  @TakesKey()
  @NoQuery()
  @Route({
    id: 'replaceAppToken',
    summary: 'Give an app a new token, and end its old one',
    status: 201,
    reply: grantSchema,
  })
  replaceToken(@Param('app') app: string, @Given() conditions: Conditions): Promise<Grant> {
    return this.apps.replaceToken(app, conditions);
  }

  @Delete(':app')
  @NoQuery()
  @Route({ id: 'removeApp', summary: 'Remove an app, and end its token. Its campaigns stay', status: 204 })
  remove(@Param('app') app: string): Promise<void> {
    return this.apps.remove(app);
  }
}
