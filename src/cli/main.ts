#!/usr/bin/env node
import { Command } from 'commander';
import { VERSION } from '../platform/version.js';
import { diagramCommand } from './diagram.js';
import { distributeCommand } from './distribute.js';
import { exportCommand } from './export.js';
import { importCommand } from './import.js';
import { lintCommand } from './lint.js';
import { mcpCommand } from './mcp.js';
import { oddsCommand } from './odds.js';
import { packCommand } from './pack.js';
import { pathsCommand } from './paths.js';
import { playCommand } from './play.js';
import { replayCommand } from './replay.js';
import { serveCommand } from './serve.js';
import { simulateCommand } from './simulate.js';
import { usageCommand } from './usage.js';
import { verifyCommand } from './verify.js';

await new Command('tablelog')
  .description('Runs the rules of a tabletop game for other programs, and remembers everything.')
  .version(VERSION)
  .addCommand(serveCommand())
  .addCommand(distributeCommand())
  .addCommand(mcpCommand())
  .addCommand(playCommand())
  .addCommand(exportCommand())
  .addCommand(importCommand())
  .addCommand(verifyCommand())
  .addCommand(replayCommand())
  .addCommand(packCommand())
  .addCommand(lintCommand())
  .addCommand(diagramCommand())
  .addCommand(pathsCommand())
  .addCommand(oddsCommand())
  .addCommand(simulateCommand())
  .addCommand(usageCommand())
  .parseAsync();
