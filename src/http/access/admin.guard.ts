import { timingSafeEqual } from 'node:crypto';
import {
  applyDecorators,
  type CanActivate,
  type ExecutionContext,
  Inject,
  Injectable,
  UseGuards,
} from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../../platform/problem.js';
import { ADMIN_KEY } from './admin-key.js';
import { refuseIfMatch } from './if-match.js';
import { bearerOf, tokenHashOf } from './token.js';

@Injectable()
class AdminGuard implements CanActivate {
  constructor(@Inject(ADMIN_KEY) private readonly adminKey: string) {}

  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    if (
      !timingSafeEqual(Buffer.from(tokenHashOf(bearerOf(request))), Buffer.from(tokenHashOf(this.adminKey)))
    )
      throw new Problem(
        'unauthenticated',
        'This route takes the admin key. The server says where it is when it starts.',
      );
    refuseIfMatch(request);
    return true;
  }
}

export function ForAdmin(): ClassDecorator {
  return applyDecorators(UseGuards(AdminGuard), ApiBearerAuth('admin'));
}
