import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { State } from 'tablelog/client';
import * as z from 'zod/mini';
import { inWords } from '../../ui/words';
import { type Changed, Marked, touches, within } from '../parts/changed';
import { Panel, Row } from '../parts/panel';
import { Sum } from '../parts/roll';
import { entryOf, type Flow, flowsOf } from '../parts/shapes';
import { nameOf } from '../parts/wording';
import { Band, STANDARD_BANDS } from './band';

type Move = Extract<Flow, { kind: 'move' }>;

const STEPS: Record<string, string> = { roll: 'To be rolled', choose: 'A choice to make' };

const bandsSchema = z.optional(z.array(z.object({ id: z.string(), name: z.optional(z.string()) })));
const packSchema = z.object({
  bands: bandsSchema,
  moves: z.optional(z.array(z.object({ id: z.string(), bands: bandsSchema }))),
});

/** A flow keeps only its band's id, and not the size of its dice. Every built-in move throws d6s. */
function Rolled({
  state,
  move,
  roll,
}: {
  state: State;
  move: Move;
  roll: NonNullable<Move['roll']>;
}): ReactNode {
  const pinned = [...state.packs, ...(state.retiredPacks ?? [])];
  const source = pinned.find(
    ({ id, version }) => id === move.pack.id && version === move.pack.version,
  )?.source;
  const pack = source ? packSchema.safeParse(JSON.parse(source)).data : undefined;
  const bands = pack?.moves?.find(({ id }) => id === move.move)?.bands ?? pack?.bands ?? STANDARD_BANDS;
  return (
    <>
      <Sum {...roll} sides={source ? [] : roll.dice.map(() => 6)} />
      <Band name={bands.find(({ id }) => id === roll.band)?.name ?? inWords(roll.band)} tone={roll.tone} />
    </>
  );
}

function MovePanel({ state, move, changed }: { state: State; move: Move; changed: Changed }): ReactNode {
  const { roll, target, helpers, offered = [], picked, declaration } = move;
  return (
    <Panel
      title={`${nameOf(state, move.character)}: ${move.name}`}
      icon={<Dices aria-hidden />}
      changed={changed}
      aside={
        <Marked when={touches(changed, 'at')} className="chip warn">
          {entryOf(STEPS, move.step) ?? inWords(move.step)}
        </Marked>
      }
    >
      {move.text && (
        <Marked when={touches(changed, 'text')}>
          <q>{move.text}</q>
        </Marked>
      )}
      {(typeof declaration.intent === 'string' || target) && (
        <Marked when={touches(changed, 'declaration', 'target')}>
          {typeof declaration.intent === 'string' && <i>{declaration.intent}</i>}
          {target && <span className="muted">→ {nameOf(state, target)}</span>}
        </Marked>
      )}
      {roll && (
        <Marked when={touches(changed, 'roll')} className="board-roll">
          <Rolled state={state} move={move} roll={roll} />
        </Marked>
      )}
      {move.unstable && (
        <Row label="Unstable">
          <Marked when={touches(changed, 'unstable')}>{move.unstable}</Marked>
        </Row>
      )}
      {helpers.length > 0 && (
        <Row label="Helped by">
          <Marked when={touches(changed, 'helpers')}>
            {helpers.map(({ character }) => nameOf(state, character)).join(', ')}
          </Marked>
        </Row>
      )}
      {offered.length + picked.length > 0 && (
        <Row label={offered.length > 0 ? 'On offer' : 'Chosen'}>
          <Marked when={touches(changed, 'offered', 'picked')}>
            {(offered.length > 0 ? offered : picked).map(({ title }) => title).join(' · ')}
          </Marked>
        </Row>
      )}
    </Panel>
  );
}

export function OpenMoves({ state, changed }: { state: State; changed: Changed }): ReactNode {
  return flowsOf(state)
    .filter((flow) => flow.kind === 'move')
    .map((move) => (
      <MovePanel key={move.id} state={state} move={move} changed={within(changed, `flows.${move.id}`)} />
    ));
}
