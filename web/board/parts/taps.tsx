import { Crosshair } from 'lucide-react';
import { createContext, type ReactNode, useContext } from 'react';

/** Something on the board, by the fields that an action names it with. */
export type Thing = { character: string } | { flow: string; intent: string } | { clock: string };

/** What a tap does. Each gives no handler where the seat has nothing to do. */
export interface Taps {
  open: (thing: Thing) => (() => void) | undefined;
  tick: (clock: string) => (() => void) | undefined;
}

/** Only the Table view gives these. Elsewhere the board is for reading. */
export const TapsContext = createContext<Taps | undefined>(undefined);

/** The targets that the open form asks for. */
export interface Aim {
  choices: readonly string[];
  picked: readonly string[];
  room: number;
  toggle: (ids: readonly string[]) => void;
}

export const AimContext = createContext<Aim | undefined>(undefined);

/** The part of a card that a keyboard lands on. Its click bubbles up to the card, all of which can be tapped. */
export function Handle({ when, children }: { when: unknown; children: ReactNode }): ReactNode {
  return when ? (
    <button type="button" className="board-handle" aria-haspopup="dialog">
      {children}
    </button>
  ) : (
    children
  );
}

/** Makes one character, or all of a group, the open form's target. */
export function TargetButton({
  name,
  ids,
  children,
}: {
  name: string;
  ids: readonly string[];
  children?: ReactNode;
}): ReactNode {
  const aim = useContext(AimContext);
  const open = ids.filter((id) => aim?.choices.includes(id));
  if (!aim || open.length < Math.min(ids.length, 2) || open.length > aim.room) return null;
  return (
    <button
      type="button"
      className="board-target"
      aria-label={`Target ${name}`}
      title={`Target ${name}`}
      aria-pressed={open.every((id) => aim.picked.includes(id))}
      onClick={(event) => {
        event.stopPropagation();
        aim.toggle(open);
      }}
    >
      <Crosshair aria-hidden />
      {children}
    </button>
  );
}
