import { timingSafeEqual } from 'node:crypto';
import {
  applyDecorators,
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Inject,
  Injectable,
  UseGuards,
} from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../../platform/problem.js';
import { ADMIN_KEY } from './admin-key.js';
import { appOf } from './app-token.js';
import { refuseIfMatch } from './if-match.js';
import { bearerOf, tokenHashOf } from './token.js';

@Injectable()
class AdminGuard implements CanActivate {
  protected readonly takesApps: boolean = false;

  constructor(@Inject(ADMIN_KEY) private readonly adminKey: string) {}

  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const isAdmin = timingSafeEqual(
      Buffer.from(tokenHashOf(bearerOf(request))),
      Buffer.from(tokenHashOf(this.adminKey)),
    );
    if (!isAdmin && !(this.takesApps && appOf(request)))
      throw new Problem(
        'unauthenticated',
        `This route takes the admin key${this.takesApps ? ", or an app's token" : ''}. The server says where the key is when it starts.`,
      );
    refuseIfMatch(request);
    return true;
  }
}

@Injectable()
class OwnerGuard extends AdminGuard {
  protected override readonly takesApps = true;
}

export function ForAdmin(): ClassDecorator {
  return applyDecorators(UseGuards(AdminGuard), ApiBearerAuth('admin'));
}

/** Lets in the admin, and any app. The route must keep an app to its own campaigns. */
export function ForOwners(): ClassDecorator {
  return applyDecorators(UseGuards(OwnerGuard), ApiBearerAuth('admin'), ApiBearerAuth('app'));
}

/** The id of the app that `ForOwners` let in. The admin has none. */
export const App = createParamDecorator((_data: unknown, context) =>
  appOf(context.switchToHttp().getRequest()),
);
