import { EyeOff, Skull, VenetianMask } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { inWords, signed } from '../ui/words';
import { GAMES } from './games';
import { Pips } from './parts/gauges';
import { Lasting } from './lasting';
import { entryOf, type Sheet } from './parts/shapes';
import { List, Stat, StateContext, Value } from './parts/value';
import { type Bonus, bonusText } from './parts/wording';

/** What a new sheet starts with, which is not worth the room. */
const ORDINARY = { sanity: 5, damage: 1, proficiency: 2 };

/** The server sends a veiled sheet with `hurt` in place of its numbers. */
export const hasNumbers = ({ hurt }: Sheet): boolean => hurt === undefined;

export function Wounds({ sheet, tabStop }: { sheet: Sheet; tabStop: boolean }): ReactNode {
  if (!hasNumbers(sheet))
    return (
      <Value path="hurt" tabStop={tabStop} className={sheet.hurt ? 'chip warn' : 'chip'}>
        {sheet.hurt ? 'Hurt' : 'Unhurt'}
      </Value>
    );
  return (
    <Value path="wounds" covers={['wounds', 'maxWounds']} tabStop={tabStop} className="board-wounded">
      <span className={sheet.down && sheet.wounds > 0 ? 'unseen' : 'muted'}>Wounds</span>{' '}
      <Pips kind="wound" filled={sheet.wounds} of={sheet.maxWounds} />
    </Value>
  );
}

export function Standing({ sheet: { down, hidden, veiled, alias, hollow } }: { sheet: Sheet }): ReactNode {
  return (
    <>
      <Value path="down" omit={!down} className={down ? 'chip bad' : 'chip good'}>
        {down && <Skull aria-hidden />}
        {down ? 'Down' : 'Back up'}
      </Value>
      <Value path="hidden" omit={!hidden} className="chip arcane">
        {hidden && <EyeOff aria-hidden />}
        {hidden ? 'Hidden' : 'Revealed'}
      </Value>
      <Value path="veiled" covers={['veiled', 'alias']} omit={!veiled} className="chip arcane">
        {veiled && <VenetianMask aria-hidden />}
        {veiled ? `Veiled${alias === undefined ? '' : ` as ${alias}`}` : 'Unveiled'}
      </Value>
      <Value path="hollow" omit={!hollow} className={hollow ? 'chip bad' : 'chip good'}>
        {hollow ? 'Hollow' : 'No longer Hollow'}
      </Value>
    </>
  );
}

export function Resources({ sheet }: { sheet: Sheet }): ReactNode {
  return Object.entries(sheet.resources).map(([key, count]) => {
    const [path, most] = [`resources.${key}`, entryOf(sheet.maxResources, key)];
    return (
      <Stat key={key} path={path} covers={[path, `maxResources.${key}`]} title={inWords(key)}>
        {most === undefined ? count : `${count} of ${most}`}
      </Stat>
    );
  });
}

export function Numbers({ sheet, downtime }: { sheet: Sheet; downtime: boolean }): ReactNode {
  const makesMoves = sheet.roles.length > 0;
  return (
    <div className="board-run">
      <Stat path="sanity" omit={!makesMoves && sheet.sanity === ORDINARY.sanity}>
        {sheet.sanity}
      </Stat>
      <Stat path="armor" omit={sheet.armor === 0}>
        {sheet.armor}
      </Stat>
      <Stat path="damage" omit={sheet.damage === ORDINARY.damage}>
        {sheet.damage}
      </Stat>
      <Stat path="proficiency" omit={sheet.proficiency === ORDINARY.proficiency}>
        {signed(sheet.proficiency)}
      </Stat>
      <Stat path="timeSlots" omit={!downtime || !makesMoves}>
        {sheet.timeSlots}
      </Stat>
      <Resources sheet={sheet} />
      {GAMES.map(({ noun, sheet: part }) => part?.Stats && <part.Stats key={noun} sheet={sheet} />)}
      <Stat path="roles" omit>
        {sheet.roles.map(inWords).join(', ') || 'none'}
      </Stat>
      <Stat path="side" omit>
        {inWords(sheet.side)}
      </Stat>
      <Stat path="group" omit>
        {inWords(sheet.group ?? 'none')}
      </Stat>
      {Object.entries(sheet.attributes).map(([key, value]) => (
        <Stat key={key} path={`attributes.${key}`} title={inWords(key)}>
          {signed(value)}
        </Stat>
      ))}
    </div>
  );
}

function BonusText({ bonus }: { bonus: Bonus }): ReactNode {
  return bonusText(bonus, useContext(StateContext));
}

export function Modifiers({ sheet: { conditions, forward, ongoing } }: { sheet: Sheet }): ReactNode {
  const toneOf = (value: number): string => (value < 0 ? 'chip bad' : 'chip good');
  return (
    <>
      <List
        path="conditions"
        items={conditions.map(({ name, until }) => (
          <Lasting className="chip warn" until={until}>
            {name}
          </Lasting>
        ))}
      />
      <List
        path="forward"
        label="Next roll"
        title="Forward"
        items={forward?.map((bonus) => (
          <span className={toneOf(bonus.value)}>
            <BonusText bonus={bonus} />
          </span>
        ))}
      />
      <List
        path="ongoing"
        label="Ongoing"
        items={ongoing?.map((bonus) => (
          <Lasting className={toneOf(bonus.value)} until={bonus.until}>
            <BonusText bonus={bonus} />
          </Lasting>
        ))}
      />
    </>
  );
}
