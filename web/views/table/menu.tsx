import type { ReactNode } from 'react';
import { GAME_TOOLS, GAMES } from '../../board/games';
import { useSitting } from '../../session/sitting';
import { OfferButtons } from './offer-buttons';
import type { Offer } from './offers';
import { flowName } from './wording';

/** The GM's tools by what their types start with. The first that fits takes it, and the last fits all. */
const TOOLS: [string, RegExp][] = [
  ['Characters', /^(character\.|gm\.apply)/],
  ['Dice and clocks', /^(dice|clock)\./],
  [GAME_TOOLS, new RegExp(`^(${GAMES.map(({ noun }) => noun).join('|')})\\.`)],
  ['Time', /^(scene|day|quest|session|downtime)\./],
  ['The campaign', /./],
];

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="table-section" aria-label={title}>
      <h2 className="eyebrow">{title}</h2>
      {children}
    </section>
  );
}

export function FlowMenus({ offers }: { offers: readonly Offer[] }): ReactNode {
  const { state } = useSitting().table;
  const newestFirst = Object.values(state.flows).toSorted((a, b) => b.seq - a.seq);
  return newestFirst.map(({ id }) => {
    const own = offers.filter(({ flow }) => flow === id);
    return (
      own.length > 0 && (
        <Group key={id} title={flowName(state, id)}>
          <OfferButtons offers={own} />
        </Group>
      )
    );
  });
}

/** What one character can do. Their moves are all in view, since they are what a player looks through. */
export function CharacterMenu({ offers, name }: { offers: readonly Offer[]; name: string }): ReactNode {
  const moves = offers.filter(({ move }) => move !== undefined);
  const others = offers.filter(({ move }) => move === undefined);
  if (offers.length === 0) return <p className="muted">{name} can do nothing just now.</p>;
  return (
    <>
      {others.length > 0 && <OfferButtons offers={others} name={name} most={3} />}
      {moves.length > 0 && (
        <div className="table-moves">
          <OfferButtons offers={moves} name={name} most={Infinity} />
        </div>
      )}
    </>
  );
}

export function PlayerMenus({ offers }: { offers: readonly Offer[] }): ReactNode {
  const { seat, table } = useSitting();
  const rest = offers.filter(({ character }) => character === undefined);
  return (
    <>
      {seat.characters
        .flatMap((id) => table.state.characters[id] ?? [])
        .map(({ id, name }) => (
          <Group key={id} title={`What ${name} can do`}>
            <CharacterMenu name={name} offers={offers.filter(({ character }) => character === id)} />
          </Group>
        ))}
      {rest.length > 0 && <OfferButtons offers={rest} />}
    </>
  );
}

export function GmTools({ offers }: { offers: readonly Offer[] }): ReactNode {
  return TOOLS.map((tool) => {
    const own = offers.filter(({ type }) => TOOLS.find(([, types]) => types.test(type)) === tool);
    return (
      own.length > 0 && (
        <Group key={tool[0]} title={tool[0]}>
          <OfferButtons offers={own} />
        </Group>
      )
    );
  });
}
