import { formulaText } from '../../core/formula-text.js';
import { diceIn, type Formula } from '../../core/formula.js';
import type { Reading } from '../../core/game.js';
import { Refusal } from '../../core/refusal.js';
import { listed, signed, spelledOut } from '../../core/words.js';
import { isRolled, type Move } from '../../games/moves/pack/compile.js';
import type { Preference } from '../../games/moves/rules/handful.js';
import { rollBy, type Terms } from './bands.js';

const diceText = (formula: Formula): string =>
  formulaText(formula).replace(
    /k([hl])(\d+)/g,
    (_keep, end: string, count: string) => ` (keep ${end === 'h' ? 'best' : 'worst'} ${count})`,
  );

function keptText({ band, total, bandFirst }: Preference): string {
  if (bandFirst) return `${band === 'best' ? 'better' : 'worse'} result`;
  return `${total === 'best' ? 'higher' : 'lower'} total`;
}

/** What is thrown on these terms, once advantage and a pool's size have had their say: `3d6 (keep best 2) +1`. */
export function throwText(reading: Reading, move: Move, terms: Terms): string | undefined {
  const roll = isRolled(move) ? rollBy(reading, move, terms) : undefined;
  if (!roll || roll instanceof Refusal) return undefined;
  const { main, twice, beside, added } = roll.handful;
  const named = beside.map((dice) => `${diceText(dice)} for ${spelledOut(diceIn(dice)[0]?.name ?? '')}`);
  return [
    diceText(main),
    added ? ` ${signed(added)}` : '',
    twice ? ` twice, keeping the ${keptText(twice)}` : '',
    named.length > 0 ? `, with ${listed(named)}` : '',
  ].join('');
}
