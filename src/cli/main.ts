#!/usr/bin/env node
import { Command } from 'commander';
import { exportCommand } from './export.js';
import { importCommand } from './import.js';
import { playCommand } from './play.js';
import { replayCommand } from './replay.js';
import { serveCommand } from './serve.js';
import { verifyCommand } from './verify.js';

await new Command('tablelog')
  .description('Runs the rules of a tabletop game for other programs, and remembers everything.')
  .addCommand(serveCommand())
  .addCommand(playCommand())
  .addCommand(exportCommand())
  .addCommand(importCommand())
  .addCommand(verifyCommand())
  .addCommand(replayCommand())
  .parseAsync();
