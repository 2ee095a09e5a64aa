import { choiceField, idField, listOf } from '../../../core/fields.js';
import type { Moment } from '../../../core/game.js';
import { type Checked, doing, oneByOne } from '../../../core/plan.js';
import { own, sortedValues } from '../../../core/records.js';
import { notFound, Refusal } from '../../../core/refusal.js';
import { actsFor, GM } from '../../../core/seat.js';
import { knowsOf, type Sheet } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { quoted, whatWouldWork } from '../../../core/words.js';
import { intentAssessed } from '../events/agreeing.js';
import { note } from '../events/intent-event.js';
import { aim, arm } from '../rules/aiming.js';
import { trackFor } from '../rules/assessment.js';
import { ableAmong, enterIntent } from '../rules/declaration.js';
import { notePlan, targetsLeft } from '../rules/planning.js';
import type { Fight, Intent } from '../state/flow.js';
import { actorsOf, doerOf, intentChoices, now, refuseOthers, sees, titleOf } from '../state/intents.js';
import { defineFightCommand } from './advancing.js';
import { PASSING_OR_REPEATING } from './groups.js';

function repeatOne(table: Table, fight: Fight, earlier: Intent, actors: readonly Sheet[]): void {
  const { id, text, movement, notedReaction, secret, byGm, complexity = 0 } = earlier;
  const wanted = Object.hasOwn(fight.intents, id) ? undefined : id;
  const intent = enterIntent(table, fight, wanted, actors, {
    text,
    movement,
    notedReaction,
    secret,
    byGm,
    repeated: true,
    asGroup: earlier.members !== undefined,
  });
  notePlan(table, intent, earlier.planned);
  aim(table, fight, intent, { targets: targetsLeft(table.state, earlier), after: [] });
  const track = earlier.overridden ? earlier.track : trackFor(table, fight, intent, complexity);
  const { overridden, strain, cost, stakes, lasts, ruling } = earlier;
  note(table, intentAssessed, intent, {
    complexity,
    track,
    overridden,
    strain,
    cost,
    stakes,
    lasts,
    ruling,
    agreed: true,
  });
  arm(table, intent, earlier);
}

const repeatable = (moment: Moment, fight: Fight): Intent[] =>
  sortedValues(fight.lastRound).filter((intent) => sees(moment, intent));

function checkRepeat(moment: Moment, fight: Fight, id: string): Checked {
  const earlier = own(fight.lastRound, id);
  if (!earlier || !sees(moment, earlier)) {
    const known = repeatable(moment, fight).map((intent) => intent.id);
    return notFound(`The last round has no intent ${quoted(id)} to repeat. ${whatWouldWork(id, known)}`);
  }
  const sheets = actorsOf(earlier).flatMap((actor) => own(moment.state.characters, actor) ?? []);
  const actors = refuseOthers(moment, earlier) ?? ableAmong(moment, fight, sheets);
  return actors instanceof Refusal ? actors : doing((table) => repeatOne(table, fight, earlier, actors));
}

export const repeat = defineFightCommand({
  type: 'combat.repeat',
  summary: 'Declare intents of the last round again. They are agreed already, on the same terms.',
  by: 'player',
  group: PASSING_OR_REPEATING,
  fields: { intents: listOf(idField).min(1) },
  check: (moment, fight, { intents }) =>
    oneByOne(moment, intents, (then, id) => checkRepeat(then, now(then, fight), id)),
  propose(moment, fight) {
    // One whose targets have all fallen would be a blow at nobody.
    const hasAim = (intent: Intent): boolean =>
      !intent.targets.some((id) => knowsOf(moment.seat, moment.state, id)) ||
      targetsLeft(moment.state, intent).length > 0;
    const mine = repeatable(moment, fight).filter(
      (intent) => actsFor(moment.seat, intent.character) && hasAim(intent),
    );
    const gms =
      moment.seat.role === 'gm'
        ? mine.filter(({ id, byGm }) => byGm && !(checkRepeat(moment, fight, id) instanceof Refusal))
        : [];
    const all = {
      for: GM,
      title: "Repeat the GM's last round",
      examples: [{ intents: gms.map(({ id }) => id) }],
      suggests: ['intents'],
    };
    return [
      ...mine.map((intent) => ({
        for: doerOf(intent),
        title: `Repeat ${titleOf(moment.state, intent)}`,
        fixed: { intents: [intent.id] },
      })),
      ...(gms.length > 1
        ? [
            {
              ...all,
              narrow: () => ({ intents: listOf(choiceField(intentChoices(moment.state, mine))).min(1) }),
            },
          ]
        : []),
    ];
  },
});
