import type { Action } from '../../machines/campaign/actions.js';
import { sampleOf } from '../random/json-schema.js';
import { Luck } from '../random/luck.js';
import { campaign, type Steps, type Story } from '../support/given.js';

/** Who pressed a button: a character's player, or else the GM. */
export interface Press {
  as?: string;
  action: Action;
}

/** Buttons that nothing waits on, and that catch the eye all the same. */
const TEMPTING = /: use |^What does it do\?|Strike in Combat, outside the round/;

const KNOWN_SPELL = /: declare "Cast /;
const WEAPON = /: use .* on /;

/** People who know no rules. Each presses what is waiting for them, what is first on their list, or what tempts them. */
export class Novices {
  readonly story: Story;
  private readonly luck: Luck;

  /** With no `curiosity`, everyone presses the very first button, and only when they are waited on. */
  constructor(
    setUp: Steps,
    private readonly players: string[],
    seed = 0,
    private readonly curiosity = 0,
  ) {
    this.story = campaign({}).when(setUp);
    for (const player of players) this.story.seat(player);
    this.luck = new Luck(seed);
  }

  press(): Press {
    const press = this.choose();
    const { schema, example } = this.story.action(press.action.id, press.as);
    const command = { type: press.action.type, ...example, as: press.as };
    const before = this.story.position;
    // A form with options is answered with any of them.
    if (example?.options && this.luck.percent(this.curiosity))
      this.story.when().attempt({ ...command, options: sampleOf(schema!, this.luck).options });
    if (this.story.position === before) this.story.when(command);
    return press;
  }

  private isArmed(player = ''): boolean {
    const { inventory = [] } = this.story.state.characters[player] ?? {};
    return inventory.some(({ effects = [] }) => effects.some(({ type }) => type === 'damage'));
  }

  private choose(): Press {
    const { story, luck, players, curiosity } = this;
    const seats = [...players, undefined];
    if (luck.percent(curiosity / 2)) {
      const as = luck.pick(seats);
      const all = story.actions(as);
      const tempting = all.filter(({ title }) => TEMPTING.test(title));
      const action = tempting.length > 0 && luck.percent(curiosity) ? luck.pick(tempting) : all[0];
      if (action) return { as, action };
    }
    // An item that does harm can be used only when its holder's intent in words is due.
    for (const as of curiosity > 0 ? players.filter((player) => this.isArmed(player)) : []) {
      const action = story.actions(as).find(({ title }) => WEAPON.test(title));
      if (action) return { as, action };
    }
    const awaited = new Set(
      story.waiting().map((wait) => (players.includes(wait.for) ? wait.for : undefined)),
    );
    const due = seats.filter((seat) => awaited.has(seat));
    if (due.length === 0) throw new Error('The table waits on nobody.');
    const as = curiosity > 0 ? luck.pick(due) : due[0];
    const actions = story.actions(as, { waiting: true });
    if (actions.length === 0)
      throw new Error(`The table waits on ${as ?? 'the GM'}, who has nothing to press.`);
    // Whoever has a spell or a weapon of their own wants to try it.
    const wish = this.isArmed(as) ? /: declare an intent$/ : KNOWN_SPELL;
    const magic = story.actions(as).filter(({ title }) => wish.test(title));
    if (magic.length > 0 && luck.percent(curiosity)) return { as, action: luck.pick(magic) };
    return { as, action: luck.percent(curiosity) ? luck.pick(actions) : actions[0]! };
  }
}
