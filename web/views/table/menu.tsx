import { Fragment, type ReactNode } from 'react';
import { engagedIn } from '../../board/encounters';
import { GAME_TOOLS, GAMES } from '../../board/games';
import { habitsOf } from '../../board/habits';
import { Fold } from '../../forms/controls/fold';
import { useSitting } from '../../session/sitting';
import { Missing } from './missing';
import { OfferButtons } from './offer-buttons';
import { byType, type Offer, ownFirst } from './offers';
import { flowName } from './wording';

/** The GM's tools by what their types start with. The first that fits takes it, and the last fits all. */
const TOOLS: [string, RegExp][] = [
  ['Characters', /^character\./],
  ['Dice and clocks', /^(dice|clock)\./],
  [GAME_TOOLS, new RegExp(`^(${GAMES.map(({ noun }) => noun).join('|')})\\.`)],
  ['Time', /^(scene|day|quest|session|downtime)\./],
  ['The campaign', /./],
];

export function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="table-section" aria-label={title}>
      <h2 className="eyebrow">{title}</h2>
      {children}
    </section>
  );
}

/** A GM finds much of a long menu by tapping the board, so only its everyday buttons stay in view. */
const MOST_KINDS = 5;

export function FlowMenus({ offers }: { offers: readonly Offer[] }): ReactNode {
  const {
    seat,
    table: { state },
  } = useSitting();
  const newestFirst = Object.values(state.flows).toSorted((a, b) => b.seq - a.seq);
  return newestFirst.map(({ id }) => {
    const own = offers.filter(({ flow }) => flow === id);
    const isLong = seat.role === 'gm' && byType(own).length > MOST_KINDS;
    const rare = own.filter(({ type }) => isLong && !habitsOf(type).everyday);
    return (
      own.length > 0 && (
        <Group key={id} title={flowName(state, id)}>
          <OfferButtons offers={own.filter((offer) => !rare.includes(offer))} />
          {rare.length > 0 && (
            <Fold title="More rulings">
              <OfferButtons offers={rare} />
            </Fold>
          )}
        </Group>
      )
    );
  });
}

/** Some of one character's offers, under the server's headings. */
function ByGroup({ offers, name }: { offers: readonly Offer[]; name: string | undefined }): ReactNode {
  return [...Map.groupBy(ownFirst(offers), ({ group }) => group)].map(([group, own]) => (
    <div key={group} className="table-section table-moves" role="group" aria-label={group}>
      <p className="eyebrow">{group}</p>
      <OfferButtons offers={own} name={name} most={own.some(({ move }) => move) ? Infinity : 3} />
    </div>
  ));
}

/** What one character can do. Their moves are in view, except in a fight, whose own offers stand above. */
export function CharacterMenu({
  offers,
  character,
  name,
}: {
  offers: readonly Offer[];
  character: string;
  name: string;
}): ReactNode {
  const isEngaged = engagedIn(useSitting().table.state.flows).has(character);
  const aside = offers.filter(({ move, flow }) => isEngaged && move !== undefined && flow === undefined);
  return (
    <section className="table-section table-menu" aria-label={`What ${name} can do`}>
      <ByGroup offers={offers.filter((offer) => !aside.includes(offer))} name={name} />
      {aside.length > 0 && (
        <Fold title="Other moves">
          <div className="stack">
            <ByGroup offers={aside} name={name} />
          </div>
        </Fold>
      )}
      <Missing character={character} />
    </section>
  );
}

export function PlayerMenus({ offers }: { offers: readonly Offer[] }): ReactNode {
  const { seat, table } = useSitting();
  const sheets = seat.characters.flatMap((id) => table.state.characters[id] ?? []);
  const rest = offers.filter(({ character }) => character === undefined);
  return (
    <>
      {sheets.map(({ id, name }) => (
        <Fragment key={id}>
          {sheets.length > 1 && <h2>{name}</h2>}
          <CharacterMenu
            character={id}
            name={name}
            offers={offers.filter(({ character }) => character === id)}
          />
        </Fragment>
      ))}
      {rest.length > 0 && <OfferButtons offers={rest} />}
    </>
  );
}

/** The everyday tools, and then its children, are in view. The rest are folded away. */
export function GmTools({ offers, children }: { offers: readonly Offer[]; children: ReactNode }): ReactNode {
  const hasCharacters = Object.keys(useSitting().table.state.characters).length > 0;
  const isEveryday = ({ type, primary }: Offer): boolean => habitsOf(type).everyday ?? primary ?? false;
  const rare = offers.filter((offer) => !isEveryday(offer));
  return (
    <Group title="Tools">
      <OfferButtons offers={offers.filter(isEveryday)}>{children}</OfferButtons>
      {hasCharacters && (
        <p className="muted table-hint">Tap a character on the board to wound, heal, mark or act for them.</p>
      )}
      <Fold title="More tools">
        <div className="stack">
          {TOOLS.map((tool) => {
            const own = rare.filter(({ type }) => TOOLS.find(([, types]) => types.test(type)) === tool);
            return (
              own.length > 0 && (
                <Group key={tool[0]} title={tool[0]}>
                  <OfferButtons offers={own} />
                </Group>
              )
            );
          })}
          <Missing />
        </div>
      </Fold>
    </Group>
  );
}
