import { describe, expect, it } from 'vitest';
import { Refusal } from '../../core/refusal.js';
import { readDeck } from './deck-list.js';

const refused = (detail: string) => new Refusal('invalid', expect.stringContaining(detail));

describe('a deck', () => {
  it.each([
    '4 Swamp\n2 Forest',
    '\uFEFF4x swamp\r\n\r\n  2X FORESTS\r\n',
    'Deck\n// lands\n3 Swamp (M21) 267\nSnow-Covered Swamp\nForest x2',
    ['4\tSwamp', 'g', 'green'],
    'Swamp (4)\nForest\t2',
    'About\nName Marsh\nLands (6)\n4x Swamp (m21) 267 [Land]\n2 Forest (M21) 272 *F*',
    '4xSwamp\n2,Forest',
    '4 Swamp, 2 Forest',
    '4 Swamp,2 Forest',
    { b: 4, Forest: 2 },
    '4 Swamp (331)\n1 Forest (PLST) M20-277\n1 Forest (SLD) 64★ #ramp #!lands',
    '4 Swamp <301> [M21] (F)\n1 [M21:272] Forest\n1x Forest (m21) 272p *F* [Land,Ramp] ^Have,#37d67a^',
    'Swamp (M21) x4\nForest (2) #ramp',
    '[metadata]\nName=Marsh\nDeck Type=constructed\n[Main]\n3 Swamp|ABC|1\n1 Swamp+|ABC|2\n2 Forest|ABC\n[Sideboard]\n1 Duress|ABC',
    'Commander\n1 Old Bog Witch (ABC) 12\n\nDeck\n4 Swamp\n2 Forest\n\nSideboard\n3 Island\n1 Duress',
    'Companion\n1 Old Bog Witch\n\n4 Swamp\n2 Forest',
    '4 Swamp\n2 Forest\n\nSIDEBOARD:\nLands (3)\n3 Island',
    '// Sideboard (3)\n3 Island\n// Lands\n4 Swamp\n2 Forest',
    '4 Swamp\nSB: 3 Island\n2 Forest\n1x Plains (m21) 260 [Maybeboard{noDeck}{noPrice},Land]',
    '4\tSwamp\tFirst Set\t267\n\t\t\n2\tForest\tSecond Set\n3\tIsland\tSideboard',
    'Swamp;4;M21\n"Forest";"2";"Core, 2021"',
    '"Count","Tradelist Count","Name","Edition"\n"4","9","Swamp","m21"\n"2","0","Forest","m21"',
    '\ufeff"Count","Tradelist Count","Name"\r\n"4","9","Swamp"\r\n"2","0","Forest"',
    '\ufeff"4","Swamp"\r\n"2","Forest"',
    'The marsh\n\nSet;Number;Card name;Qty;Board\nM21;267;Swamp;4,0;main\n;;;;\nM21;272;Forest;2;main\nM21;263;Island;3;sideboard\nTotal;;;9;',
    'Name,Count,Notes\nSwamp,4,"wet,\nand deep"\nForest,2,\nSideboard,,\nIsland,3,',
  ])('can be typed as %j', (typed) => {
    expect(readDeck(typed, [])).toEqual({ B: 4, G: 2 });
  });

  it.each([
    '2 Swamp x3',
    '4 Swamp\n// not the sideboard\n2 Forest',
    '4 Swamp (M21) x3',
    'Swamp\tM21\t267',
    '1\t4\tSwamp',
    '4,Swamp,2,Forest',
    'Count,Name\n,Swamp',
    'Count,Name\n4,"Swamp',
    'Sideboard\n4 Swamp',
    '-1 Swamp',
    '1.5 Swamp',
  ])('is refused, and not guessed at, as %j', (typed) => {
    expect(readDeck(typed, [])).toBeInstanceOf(Refusal);
  });

  it('is refused, and not puzzled over for ever, where notes go on and on', () => {
    expect(readDeck(`Swamp${' (a) 111111'.repeat(17)}!`, [])).toEqual(refused('is not a basic land'));
  });

  it('names a card that it cannot hold', () => {
    expect(readDeck('4 Swamp\n2 Overgrown Tomb', ['deck'])).toEqual(refused('deck: "Overgrown Tomb"'));
  });
});
