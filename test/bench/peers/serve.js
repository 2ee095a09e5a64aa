// The HTTP server of both peers: Nest on Fastify, at Tablelog's versions, with nothing added.
import 'reflect-metadata';
import { Controller, Module, Post, Req } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';

/** Serves a handler for each path that takes a POST. JavaScript has no decorators, so Nest's are called. */
export async function serve(handlers) {
  class Routes {}
  const { prototype } = Routes;
  for (const [path, handler] of Object.entries(handlers)) {
    prototype[path] = handler;
    Req()(prototype, path, 0);
    Post(path)(prototype, path, Object.getOwnPropertyDescriptor(prototype, path));
  }
  Controller()(Routes);
  class Peer {}
  Module({ controllers: [Routes] })(Peer);

  const app = await NestFactory.create(Peer, new FastifyAdapter(), { logger: ['error'] });
  await app.listen(0, '127.0.0.1');
  console.log(JSON.stringify({ url: await app.getUrl() }));
}
