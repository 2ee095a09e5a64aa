import { describe, expect, it } from 'vitest';
import {
  ada,
  bo,
  checked,
  choose,
  configure,
  declare,
  join,
  narrate,
  offer,
  pass,
  PIN,
  roll,
  shape,
  spell,
} from '../../../test/support/academy.js';
import { given, type Steps } from '../../../test/support/given.js';

const term = [configure({ timeSlotsPerDay: 24 }), { type: 'downtime.start' }];
const scholar = (studyPoints: number, segments?: number) =>
  ada({ resources: { studyPoints }, patterns: segments ? [{ ...spell(), segments }] : [] });
const research = (fields = {}) =>
  declare('research-matrix', { declaration: { ...spell(), context: 'Notes', ...fields } });
/** Ada adds 2. */
const studied = (total: number, rate = 1, fields = {}): Steps => [
  research(fields),
  pass({ rate }),
  roll(total - 6, 4),
];
const requirements = ['Chalk', 'Silence'];
const terms = narrate({ details: { requirements } });
const points = (studyPoints: number) => ({ resources: { studyPoints } });
const mixedCast = [
  checked(),
  roll(3, 3),
  offer('structural-bleed', 'resonant-echo'),
  choose('resonant-echo'),
];

describe('Research Matrix', () => {
  it("charges only for the segments that fit, at the clock's edge", () => {
    given(term, scholar(3, 3), studied(10, 2))
      .expect({ 'flows.m': undefined, 'characters.ada.patterns.0.benefit': undefined })
      .sheet('ada', { ...points(1), timeSlots: 23, patterns: [{ segments: 4, status: 'mastered' }] });
  });

  it('is refused up front if its best result could not be paid for', () => {
    given(term, scholar(3, 1), research()).refuses(
      pass({ rate: 2 }),
      'against-rules',
      /study points.*needs 4/,
    );
    given(term, scholar(1, 1)).refuses(research(), 'against-rules', /needs 2/);
    given(term, scholar(9, 1), research()).refuses(pass({ rate: 3 }), 'invalid', /ruling.rate/);
  });

  it('needs notes or a mentor, downtime, and a Time Slot', () => {
    given(term, scholar(3, 3)).refuses(research({ context: undefined }), 'against-rules', /notes, a mentor/);
    given(scholar(3, 3)).refuses(research(), 'against-rules', /downtime/);
    given(term, ada({ timeSlots: 0 })).refuses(research(), 'against-rules', /Time Slot/);
  });

  it('adds a flaw to a cast pattern, which Mastery erases', () => {
    given(term, scholar(3, 2), studied(8), terms, choose('loud-signature'))
      .sheet('ada', {
        ...points(3),
        patterns: [{ status: 'provisional', segments: 2, requirements, flaw: 'Loud signature' }],
      })
      .when(mixedCast, mixedCast)
      .sheet('ada', { patterns: [{ status: 'mastered', requirements }], grimoire: [{ status: 'mastered' }] })
      .expect({
        'characters.ada.patterns.0.flaw': undefined,
        'characters.ada.patterns.0.benefit': undefined,
      });
  });

  it('takes an uncast thesis through to Mastery', () => {
    const thesis = { status: 'provisional', segments: 0, flaw: 'Instability timer' };
    given(term, scholar(4), studied(8, 1, { name: 'Gate pin' }), terms, choose('instability-timer'))
      .sheet('ada', { ...points(4), patterns: [thesis], grimoire: [{ name: 'Gate pin' }] })
      .when(research(), pass(), roll(2, 2), narrate(), studied(8))
      .logs('move.narrated', { hardMove: true })
      .sheet('ada', { patterns: [thesis] })
      .when(studied(11))
      .sheet('ada', { ...points(2), patterns: [{ ...thesis, segments: 2 }] })
      .when(studied(10))
      .sheet('ada', { ...points(0), patterns: [{ status: 'mastered' }] })
      .expect({ 'characters.ada.patterns.0.flaw': undefined, 'characters.ada.patterns.0.benefit': undefined })
      .refuses(research(), 'against-rules', /Mastered/);
  });

  it('leaves nothing usable from a miss on a new design', () => {
    given(term, scholar(0), research(), pass(), roll(1, 1), narrate()).sheet('ada', {
      patterns: [],
      timeSlots: 23,
    });
  });

  it('is still offered when only a new design could be afforded', () => {
    const story = given(term, ada({ patterns: [spell({ intent: 'Light the way' })] }));
    expect(story.actions('ada').map(({ move }) => move)).toContain('research-matrix');
  });

  it('needs two different requirements', () => {
    given(term, scholar(0), studied(10)).refuses(
      narrate({ details: { requirements: ['Chalk', 'chalk'] } }),
      'invalid',
      /requirements/,
    );
  });

  it("has the GM confirm a thesis's requirements at every cast", () => {
    given(
      term,
      scholar(0),
      studied(8),
      terms,
      choose('expensive-setup'),
      mixedCast,
      shape({ pattern: PIN }),
    ).expect({
      'flows.m': {
        step: 'stabilityCheck',
        concerns: [{ text: expect.stringMatching(/Chalk.*Silence.*Expensive setup/) }],
      },
    });
  });
});

describe('a standing benefit', () => {
  const designed = (benefit: string, fields = {}) =>
    given(term, scholar(0), bo(), studied(10, 1, fields), terms, choose(benefit));
  const two = { glyphs: ['faden', 'stoss'] };

  it.each([
    [2, two, true, 2],
    [1, two, true, 1],
    [1, {}, true, 1],
    [0, {}, true, 0],
    [2, two, false, 3],
  ])(
    'makes base cost %i with %j, requirements met: %s, cost %i',
    (baseCost, fields, requirementsMet, ticks) => {
      designed('reduce-cost', fields)
        .sheet('ada', {
          ...points(0),
          patterns: [{ status: 'mastered', requirements, benefit: 'reduce-cost' }],
        })
        .when(checked(fields, { baseCost, requirementsMet }), roll(6, 6))
        .sheet('ada', { manaTrack: { ticks } });
    },
  );

  it('lowers what a Battery pays', () => {
    designed('reduce-cost', two)
      .when(
        shape(spell(two)),
        join('bo', 'battery'),
        pass({ baseCost: 2, requirementsMet: true }),
        roll(6, 6),
      )
      .sheet('bo', { manaTrack: { ticks: 2 } });
  });

  it('must be confirmed afresh for each cast', () => {
    designed('reduce-cost')
      .when(
        checked({}, { baseCost: 2, requirementsMet: true }),
        roll(1, 1),
        narrate(),
        shape({ pattern: PIN }),
        pass(),
        roll(6, 6),
      )
      .sheet('ada', { manaTrack: { ticks: 1 + 2 } });
  });

  it('ignores a complication that does no harm', () => {
    const offered = (requirementsMet: boolean) =>
      designed('ignore-complication').when(
        checked({}, { requirementsMet }),
        roll(3, 3),
        offer('channel-strain', 'resonant-echo'),
      );
    offered(true)
      .refuses(choose({ id: 'channel-strain', ignore: true }), 'against-rules', /harm/)
      .when(choose({ id: 'resonant-echo', ignore: true }))
      .expect({ 'scene.marks': [], 'flows.m': undefined })
      .sheet('ada', { wounds: 0, manaTrack: { ticks: 1 }, patterns: [{ segments: 4 }] });
    offered(false).refuses(choose({ id: 'resonant-echo', ignore: true }), 'against-rules');
  });
});
