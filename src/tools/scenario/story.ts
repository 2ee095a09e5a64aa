import { tellingOf } from '../../../machines/analysis/story/telling.js';
import { warningsIn } from '../../../machines/core/warning.js';
import { mismatchOf } from './mismatch.js';
import type { Outcome, PlayedStep } from './play.js';
import type { ToldEvent } from './driver.js';

const SERVER_ROLL = { type: 'dice.rolled', data: { source: 'server' } };

/** A step's part of the story: what happened, or with `verbose` also who sent what and each machine's steps. */
export function linesOfStep(played: PlayedStep, verbose: boolean): string[] {
  const sender = played.as === undefined ? 'the GM' : `${played.as}'s player`;
  const command = typeof played.command.type === 'string' ? played.command.type : 'a command';
  const lines =
    'refused' in played
      ? [`(Refused: ${command} from ${sender}. ${played.refused.detail})`]
      : played.events.flatMap((event) => linesOfEvent(event, verbose));

  const heading = `Step ${played.step}, line ${played.line}: ${command} from ${sender}`;
  return [...(verbose ? [heading] : []), ...lines.map((line) => `  ${line}`)];
}

/** Text of several lines is indented, so that it can't pass for a line of the report. */
function linesOfEvent(event: ToldEvent, verbose: boolean): string[] {
  const warnings = warningsIn([event]).map(({ message }) => `(Warning: ${message.replace(/\s+/g, ' ')})`);
  if (warnings.length > 0) return warnings;
  if (!verbose && tellingOf(event) === 'bookkeeping') return [];
  const { seq, type, text } = event;
  const [first = '', ...rest] = text.trimEnd().split(/\r?\n/);
  return [verbose ? `#${seq} ${type}: ${first}` : first, ...rest.map((line) => `  ${line}`)];
}

export function linesOfEnding({ file, failure, steps, origin }: Outcome): string[] {
  const verdict = failure
    ? [
        `${file}:${failure.line}: Step ${failure.step} does not hold.`,
        `  Expected: ${failure.expected}`,
        `  Found:    ${failure.found}`,
      ]
    : [steps.length === 1 ? 'The one step holds.' : `All ${steps.length} steps hold.`];

  if ('url' in origin) return [...verdict, `Campaign:   ${origin.url}`, `GM's token: ${origin.token}`];
  return steps.some(usedServerDice)
    ? [...verdict, `For the same dice again: --seed ${origin.seed}`]
    : verdict;
}

function usedServerDice(played: PlayedStep): boolean {
  return 'events' in played && played.events.some((event) => !mismatchOf(SERVER_ROLL, event));
}
