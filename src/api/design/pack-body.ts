import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { PACK_LIMITS } from '../../../machines/games/moves/pack/limits.js';
import { Problem } from '../../platform/problem.js';
import { withoutCounting } from '../../http/shed-load.js';
import { TakesUpload, uploadOf } from '../../http/upload.js';
import { decodeText } from '../../client/decode.js';
import { noRoom } from '../../http/bound-bytes.js';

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
    if (!request.server.holdings.hold(request, size)) throw noRoom;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function packTextOf(request: FastifyRequest): Promise<string> {
  const text = decodeText(await withoutCounting(request, () => bytesOf(request)));
  if (text === undefined) throw new Problem('invalid', 'The pack is not text. Save it as UTF-8.');
  return text;
}
