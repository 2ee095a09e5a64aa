import { createContext, type ReactNode, useContext, useEffect, useEffectEvent, useState } from 'react';
import { type Aim, AimContext } from '../../board/parts/taps';
import type { Shape } from '../../forms/shape/shape';
import { type Fields, oneOrMore, textOf, toggled } from '../../ui/values';

type Aims = readonly Aim[];

const SetAims = createContext<(change: (aims: Aims) => Aims) => void>(() => undefined);

/** Lets the board pick the targets of a form that is open beside it. With two such forms, a tap would be for neither. */
export function Aiming({ children }: { children: ReactNode }): ReactNode {
  const [aims, setAims] = useState<Aims>([]);
  return (
    <SetAims value={setAims}>
      <AimContext value={aims.length === 1 ? aims[0] : undefined}>{children}</AimContext>
    </SetAims>
  );
}

/** Offers a form's targets to the board, if it asks for any in plain view. */
export function useAim(shape: Shape | undefined, values: Fields, change: (values: Fields) => void): void {
  const setAims = useContext(SetAims);
  const field = ['targets', 'target'].find((name) => shape?.properties?.[name]?.rare === false) ?? '';
  const { choices: offered = [], control, maxItems = Infinity } = shape?.properties?.[field] ?? {};
  const room = control === 'choice' ? 1 : maxItems;
  // As texts, so that a form which is only drawn again leaves the board alone.
  const [choices, picked] = [offered.map(({ id }) => id).join(), oneOrMore(values[field]).join()];
  const toggle = useEffectEvent((ids: readonly string[]) => {
    const next = toggled(oneOrMore(values[field]).map(textOf), ids, room);
    change({ ...values, [field]: control === 'choice' ? next[0] : next });
  });
  useEffect(() => {
    if (choices === '') return undefined;
    const aim: Aim = {
      choices: choices.split(','),
      picked: picked.split(','),
      room,
      toggle: (ids) => toggle(ids),
    };
    setAims((aims) => [...aims, aim]);
    return () => setAims((aims) => aims.filter((other) => other !== aim));
  }, [choices, picked, room, setAims]);
}
