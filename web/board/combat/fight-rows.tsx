import { EyeOff, Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, inWords } from '../../ui/words';
import { Marked, touches, within } from '../parts/changed';
import type { FightProps } from './fight';
import { actorsOf } from './intent';
import { effectsText } from '../parts/effects-text';
import { Pips } from '../parts/gauges';
import { Row } from '../parts/panel';
import { entryOf } from '../parts/shapes';
import { crowdsOf, nameOf, namesOf } from '../parts/wording';
import { defenceText, softeningText } from './wording';

/** Who has no intent on show, and who can still react. */
export function Roster({ state, fight, changed }: FightProps): ReactNode {
  const intents = Object.values(fight.intents).filter(({ reaction }) => !reaction);
  const acting = Map.groupBy(
    intents.flatMap(({ character, members = [character] }) => members),
    (id) => id,
  );
  const plotting = new Set(
    intents.flatMap(({ secret, character, members = [character] }) => (secret ? members : [])),
  );
  const withdrawn = within(changed, 'intents').some(
    (path) => !entryOf(fight.intents, path.split('.')[0] ?? ''),
  );
  const standing = Object.entries(fight.combatants)
    .map(([id, combatant]) => ({ ...combatant, id, sheet: entryOf(state.characters, id) }))
    .filter(({ sheet }) => !sheet?.down);
  // A seat that gets only `hurt` of a sheet is not told its slots either.
  const counted = standing.filter(({ sheet }) => sheet?.hurt === undefined);
  const idsOf = (some: typeof standing): string[] => some.map(({ id }) => id);
  const isChanged = (ids: readonly string[], field: string): boolean =>
    touches(changed, ...ids.map((id) => `combatants.${id}.${field}`));

  // What was perceived stays in the state after its intent is revealed.
  const glimpsed = Map.groupBy(
    standing.filter(
      ({ id, perceived, sheet }) =>
        perceived && !plotting.has(id) && (acting.get(id)?.length ?? 0) < (sheet?.combat?.mainIntents ?? 1),
    ),
    ({ perceived }) => perceived,
  );
  const passing = idsOf(standing.filter(({ passed }) => passed));
  const silent = idsOf(
    standing.filter(({ id, passed, perceived }) => !acting.has(id) && !passed && !perceived),
  );
  return (
    <>
      {glimpsed.size > 0 && (
        <Row label="Perceived">
          {[...glimpsed].map(([perceived, some]) => (
            <Marked key={perceived} when={isChanged(idsOf(some), 'perceived')} className="board-wide">
              <span>
                <b>{namesOf(state, idsOf(some))}:</b> <i>{perceived}</i>
              </span>
            </Marked>
          ))}
        </Row>
      )}
      {silent.length > 0 && (
        <Row label="Undeclared">
          <Marked when={withdrawn}>{namesOf(state, silent)}</Marked>
        </Row>
      )}
      {passing.length > 0 && (
        <Row label="Passing">
          <Marked when={isChanged(passing, 'passed')}>{namesOf(state, passing)}</Marked>
        </Row>
      )}
      {counted.length > 0 && (
        <Row label="Reaction Slots">
          {crowdsOf(state, idsOf(counted)).map(({ name, ids }) => {
            const crowd = counted.filter(({ id }) => ids.includes(id));
            return (
              <Marked key={ids[0]} when={isChanged(ids, 'reactionSlots')}>
                {name}{' '}
                <Pips
                  kind="slot"
                  filled={crowd.reduce((sum, { reactionSlots }) => sum + reactionSlots, 0)}
                  of={crowd.reduce((sum, { sheet }) => sum + (sheet?.combat?.reactionSlots ?? 1), 0)}
                />
              </Marked>
            );
          })}
        </Row>
      )}
    </>
  );
}

/** A clash or a contest that waits for dice, or for a tie to be broken. */
export function Collision({ state, fight: { collision, intents }, changed }: FightProps): ReactNode {
  if (!collision) return null;
  const isVeiled = (intent: string): boolean =>
    entryOf(state.characters, entryOf(intents, intent)?.character ?? '')?.hurt !== undefined;
  return (
    <Row label={inWords(collision.kind)}>
      {collision.sides.map(({ intent, attribute, total }) => (
        <Marked key={intent} when={touches(changed, 'collision')} className="board-item">
          <b>{nameOf(state, entryOf(intents, intent)?.character ?? 'someone')}</b>
          <span className="muted">{inWords(attribute)}</span>
          {total === undefined ? <i>{isVeiled(intent) ? 'veiled' : 'to roll'}</i> : <b>{total}</b>}
        </Marked>
      ))}
      {collision.places && <span className="chip warn">Tied</span>}
    </Row>
  );
}

/** The defences that have been rolled, and have not met their attacks yet. */
export function Defences({ state, fight, changed }: FightProps): ReactNode {
  const all = [
    ...Object.values(fight.intents).flatMap((attack) =>
      (attack.outcome ? [] : (attack.defences ?? [])).map((raised) => ({
        raised,
        path: `intents.${attack.id}.defences`,
        against: `${namesOf(state, actorsOf(state, attack))}: ${attack.text}`,
      })),
    ),
    ...(fight.guards ?? []).map((raised) => ({ raised, path: 'guards', against: 'the next attack' })),
  ];
  if (all.length === 0) return null;
  return (
    <Row label="Defences">
      {all.map(({ raised, path, against }, place) => (
        <Marked key={place} when={touches(changed, path)} className="board-wide board-tags">
          <span className="chip good">
            <Shield aria-hidden /> {defenceText(state, raised)}
          </span>
          <small>Against {against}</small>
          <small>{softeningText(state, raised.defence)}</small>
        </Marked>
      ))}
    </Row>
  );
}

export function OngoingEffects({ state, fight, changed }: FightProps): ReactNode {
  const ended = within(changed, 'ongoing').filter(
    (path) => !entryOf(fight.ongoing, path.split('.')[0] ?? ''),
  );
  const all = Object.values(fight.ongoing);
  if (all.length + ended.length === 0) return null;
  return (
    <Row label="Ongoing">
      {all.map(({ id, name, character, targets, secret, effects = [], upkeep = [], rounds, settledIn }) => (
        <Marked key={id} when={touches(changed, `ongoing.${id}`)} className="board-wide board-tags">
          <span>
            <b>{name}</b>
            {targets.length > 0 && <span className="muted"> →&nbsp;{namesOf(state, targets)}</span>}
          </span>
          {secret && (
            <span className="chip arcane">
              <EyeOff aria-hidden /> Secret
            </span>
          )}
          {upkeep.length > 0 && fight.step === 'carryForward' && settledIn !== fight.round && (
            <span className="chip warn">Upkeep due</span>
          )}
          {character && <small>Kept up by {nameOf(state, character)}</small>}
          {upkeep.length > 0 && <small>Upkeep: {effectsText(upkeep)}</small>}
          {effects.length > 0 && <small>Each round: {effectsText(effects)}</small>}
          {rounds !== undefined && <small>{counted(rounds, 'round')} left</small>}
        </Marked>
      ))}
      {ended.length > 0 && (
        <Marked when className="muted">
          {counted(ended.length, 'effect')} ended
        </Marked>
      )}
    </Row>
  );
}
