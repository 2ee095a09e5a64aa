#!/usr/bin/env node
import { Command } from 'commander';
import { playCommand } from './play.js';
import { serveCommand } from './serve.js';

await new Command('tablelog')
  .description('Runs the rules of a tabletop game for other programs, and remembers everything.')
  .addCommand(serveCommand())
  .addCommand(playCommand())
  .parseAsync();
