import { counted } from '../../../machines/core/words.js';
import type { Findings } from './audit.js';
import type { Unchecked } from './sessions.js';

const WHY: Record<Unchecked['why'], string> = {
  'open-session': 'not checked yet, as the session is still open',
  'seed-withheld': "not checked, as a fork or an import closed the session; only the original's export can",
  'secret-seed': "not checked, as the secret seed is not in this file; a GM's export has it",
  entered: 'entered at the table, which no seed can check',
};

export function linesOfFindings({ scope, head, hidden, erased = 0, notedAt, rolls }: Findings): string[] {
  const unseen = hidden > 0 ? `, ${hidden} of them hidden from this ${scope.role}` : '';
  return [
    `The chain holds: ${counted(head.seq, 'event')}${unseen}.`,
    `Head: ${head.hash}`,
    notedAt === undefined
      ? 'Note it, and give it as --head next time: only that shows a log that was rewritten whole.'
      : `The chain passes through the noted hash, so nothing in its first ${counted(notedAt, 'event')} has changed${erased > 0 ? ', but for what was erased' : ''}.`,
    ...(erased > 0
      ? [`Erased: ${counted(erased, 'note')}. Only an earlier export can show what stood there.`]
      : []),
    ...linesOfRolls(rolls),
  ];
}

export function linesOfRolls({ recomputed, unchecked }: Findings['rolls']): string[] {
  return [
    `Recomputed from revealed seeds: ${counted(recomputed, 'server roll')}.`,
    ...unchecked.map(lineOfUnchecked),
  ];
}

function lineOfUnchecked({ session, why, seqs }: Unchecked): string {
  return `Session ${session}: ${counted(seqs.length, 'roll')} ${WHY[why]}.`;
}
