import { applyDecorators, HttpCode } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { ZodType } from 'zod';
import { problemSchema } from '../platform/problem.js';

interface RouteOptions {
  /** The name that a generated client gives it. */
  id: string;
  summary: string;
  status?: number;
  reply?: ZodType;
}

/** Gives a route its status and its entry in the OpenAPI document. */
export function Route({ id, summary, status = 200, reply }: RouteOptions): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ operationId: id, summary }),
    ApiResponse({ status, description: 'Done.', standardSchema: reply }),
    ApiResponse({ status: 'default', description: 'Refused or failed.', standardSchema: problemSchema }),
  );
}
