import {
  masteryOdds,
  masteryOddsAsked,
  projectOdds,
  projectOddsAsked,
} from '../../../machines/analysis/odds/attempts.js';
import { attunementOdds, attunementOddsAsked } from '../../../machines/analysis/odds/attunement.js';
import { clashOdds, clashOddsAsked } from '../../../machines/analysis/odds/clash.js';
import { drawOdds, drawOddsAsked } from '../../../machines/analysis/odds/draw.js';
import { moveOdds, moveOddsAsked } from '../../../machines/analysis/odds/move.js';
import { attemptsText, attunementText, clashText, drawText, moveOddsText } from '../reports/odds-text.js';

export const move = { asked: moveOddsAsked, ask: moveOdds, tell: moveOddsText };
export const clash = { asked: clashOddsAsked, ask: clashOdds, tell: clashText };
export const attunement = { asked: attunementOddsAsked, ask: attunementOdds, tell: attunementText };
export const draw = { asked: drawOddsAsked, ask: drawOdds, tell: drawText };
export const mastery = { asked: masteryOddsAsked, ask: masteryOdds, tell: attemptsText('master the spell') };
export const project = {
  asked: projectOddsAsked,
  ask: projectOdds,
  tell: attemptsText('finish the project'),
};
