import { builtInRules } from '../../src/log/built-in-rules.js';

export const rules = builtInRules();
