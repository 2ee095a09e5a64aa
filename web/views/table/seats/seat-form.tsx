import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Seat } from 'tablelog/client';
import { useSitting } from '../../../session/sitting';
import type { Shape } from '../../../forms/shape/shape';
import { ShapeForm } from '../../../forms/shape-form';
import { type Fields, itemsOf, textOf } from '../../../ui/values';
import { refusalText } from '../../../forms/refusal-text';
import { Failure } from '../../../ui/states';

export const ROLES: { id: Seat['role']; title: string }[] = [
  { id: 'player', title: 'Player' },
  { id: 'spectator', title: 'Spectator' },
  { id: 'gm', title: 'GM' },
];

interface SeatFormProps {
  /** The seat to change. Without it, the form makes a new one. */
  seat?: Seat;
  save: (seat: Omit<Seat, 'id'>) => Promise<unknown>;
  onClose: () => void;
}

export function SeatForm({ seat, save, onClose }: SeatFormProps): ReactNode {
  const { state } = useSitting().table;
  const { characters } = state;
  const [values, setValues] = useState<Fields>({ role: 'player', ...seat });
  const role = ROLES.find(({ id }) => id === values.role)?.id ?? 'player';
  const saving = useMutation({
    mutationFn: (given: Fields) =>
      save({
        name: textOf(given.name).trim(),
        role,
        characters:
          role === 'player'
            ? itemsOf(given.characters)
                .map(textOf)
                .filter((id) => id in characters)
            : [],
      }),
    onSuccess: onClose,
  });

  const choices = Object.values(characters).map(({ id, name }) => ({ id, title: name }));
  const shape: Shape = {
    control: 'group',
    type: 'object',
    title: '',
    required: ['name', 'role'],
    properties: {
      name: { control: 'text', title: 'Name', maxLength: 200 },
      role: { control: seat ? 'kept' : 'choice', title: 'Role', choices: ROLES },
      characters: {
        control: role === 'player' && choices.length > 0 ? 'choices' : 'kept',
        title: 'Plays',
        choices,
      },
    },
  };
  return (
    <ShapeForm shape={shape} values={values} onChange={setValues} onSubmit={saving.mutate}>
      <Failure error={saving.error && new Error(refusalText(saving.error.message, state))} />
      <div className="row end">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button className="primary" disabled={saving.isPending}>
          {seat ? 'Save' : 'Add the seat'}
        </button>
      </div>
    </ShapeForm>
  );
}
