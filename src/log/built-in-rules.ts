import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { createRulebook, type Rulebook } from '../../machines/campaign/rulebook.js';
import { isRecord } from '../../machines/core/records.js';

export const RULES = Symbol('rules');

const folder = new URL('../../machines/packs/', import.meta.url);

let packs: unknown[] | undefined;
let rules: Rulebook | undefined;

/** The rulebook of the packs that ship with Tablelog, read and compiled once. */
export function builtInRules(): Rulebook {
  return (rules ??= createRulebook((packs ??= readPacks())));
}

/** A built-in pack as JSON text, the form in which a log holds any other. */
export function builtInSource(id: string, version: number): string {
  const pack = (packs ??= readPacks()).find(
    (source) => isRecord(source) && source.id === id && source.version === version,
  );
  if (!pack) throw new Error(`This release has no version ${version} of the pack "${id}".`);
  return JSON.stringify(pack);
}

function readPacks(): unknown[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file): unknown => parse(readFileSync(new URL(file, folder), 'utf8')));
}
