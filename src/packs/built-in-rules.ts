import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { createRulebook, type Rulebook } from '../../machines/campaign/rulebook.js';

export const RULES = Symbol('rules');

const folder = new URL('../../machines/packs/', import.meta.url);

let rules: Rulebook | undefined;

/** The rulebook of the packs that ship with Tablelog, read and compiled once. */
export function builtInRules(): Rulebook {
  return (rules ??= createRulebook(readPacks()));
}

function readPacks(): unknown[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file): unknown => parse(readFileSync(new URL(file, folder), 'utf8')));
}
