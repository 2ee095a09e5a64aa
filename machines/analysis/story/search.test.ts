import { expect, it } from 'vitest';
import { searchFor } from './search.js';

it.each([
  ['Osric’s', "Osric's shield holds."],
  ["osric's", 'Osric’s shield holds.'],
  ['osrics', "Osric's shield holds."],
  ['wound osr', 'Osric takes 2 Wounds.'],
  ['Ogremoch', 'Ogrémoch wakes.'],
  ['Ogrémoch', 'Ogremoch wakes.'],
  ['soren lodz', 'Søren rides to Łódź.'],
  ['ombre', "Dans l'ombre."],
  ['“iron gate” falls', 'Down falls the iron gate.'],
  ['"iron gate', 'The gate is iron.'],
  ['Ogremoch’s', 'Ogrémoch wakes.'],
  ['3/4', 'The clock stands at 3/4.'],
  ['騎士 門', '門の前で騎士が倒れた。'],
  ['osric', '彼はOsricに会った。'],
  ['ประตู', 'เขาเปิดประตูเหล็ก'],
  ['🔥', 'The barn is on🔥'],
  ['?!', 'Who did that?!'],
])('finds %s in %s', (search, sentence) => {
  expect(searchFor(search)(sentence)).toBe(true);
});

it.each([
  ['Osric heals', 'Osric takes 2 Wounds.'],
  ['sric', 'Osric takes 2 Wounds.'],
  ['"iron gate"', 'The gate is iron.'],
  ['"round 2"', 'Round 21 opens.'],
  ['「騎士 門」', '門の前で騎士が倒れた。'],
  ['士騎', '門の前で騎士が倒れた。'],
  ['かき', 'かぎを見つけた。'],
  ['.*', 'Osric rests.'],
])('does not find %s in %s', (search, sentence) => {
  expect(searchFor(search)(sentence)).toBe(false);
});
