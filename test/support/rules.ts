import { builtInRules } from '../../src/packs/built-in-rules.js';

export const rules = builtInRules();
