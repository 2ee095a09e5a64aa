import { Option } from 'commander';
import { VIEWS } from '../../machines/analysis/diagram/schema.js';

export const viewOption = (): Option =>
  new Option('--view <view>', 'draw every step, or the main ones in one line').choices(VIEWS).default('full');
