import { counted, inWords } from '../../ui/words';
import { type Fields, textOf } from '../../ui/values';

function effectText({ type, amount, resource, name }: Fields): string {
  const count = typeof amount === 'number' ? amount : 1;
  if (type === 'mark-ticks') return counted(count, 'tick');
  if (type === 'wound') return counted(count, 'Wound');
  if (type === 'heal') return typeof amount === 'number' ? `heals ${amount}` : 'heals';
  if (type === 'damage') return amount === undefined ? 'damage' : `${count} damage`;
  if (type === 'spend' && typeof resource === 'string') return `${count} ${inWords(resource)}`;
  const terms = [
    typeof amount === 'number' && amount,
    typeof resource === 'string' && inWords(resource),
    name,
  ];
  return [
    inWords(textOf(type)),
    ...terms.filter((term) => typeof term === 'string' || typeof term === 'number'),
  ].join(' ');
}

export const effectsText = (effects: readonly Fields[]): string => effects.map(effectText).join(', ');
