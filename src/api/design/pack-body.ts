import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { PACK_LIMITS } from '../../machines/move/pack/limits.js';
import { Problem } from '../http/problem.js';
import { withoutPlace } from '../http/shed-load.js';
import { TakesUpload, uploadOf } from '../http/upload.js';
import { encodingOf } from '../scenario/text-file.js';

/** For a route whose body is a pack's file, which `packTextOf` reads. */
export function TakesPack(): MethodDecorator {
  return applyDecorators(
    TakesUpload(),
    ApiConsumes('application/yaml'),
    ApiBody({ description: 'A pack, as YAML or JSON.', schema: { type: 'string' } }),
  );
}

async function bytesOf(request: FastifyRequest): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of uploadOf(request)) {
    size += chunk.length;
    if (size > PACK_LIMITS.bytes)
      throw new Problem('too-large', `A pack holds at most ${PACK_LIMITS.bytes / 1024} KB. Split it in two.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function packTextOf(request: FastifyRequest): Promise<string> {
  const bytes = await withoutPlace(request, () => bytesOf(request));
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new Problem('invalid', 'The pack is not text. Save it as UTF-8.');
  }
}
