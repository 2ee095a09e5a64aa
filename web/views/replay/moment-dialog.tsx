import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { Dialog } from '../../ui/dialog';
import { Empty, Loaded } from '../../ui/states';
import { type Moment, momentQuery } from './use-moment';
import { useViewer } from './viewer';

interface MomentDialogProps extends Omit<ComponentProps<typeof Dialog>, 'children'> {
  at: number;
  edition: number;
  children: (moment: Moment) => ReactNode;
}

/** A dialog that acts on one moment. It waits for that moment, since the one on show may be an earlier choice. */
export function MomentDialog({ at, edition, children, ...dialog }: MomentDialogProps): ReactNode {
  // A new edition must not empty the form.
  const query = useQuery({ ...momentQuery(useViewer(), edition, at), placeholderData: keepPreviousData });
  return (
    <Dialog {...dialog}>
      <Loaded query={query}>
        {(moment) => (moment.seq > 0 ? children(moment) : <Empty title="The campaign had not begun yet" />)}
      </Loaded>
    </Dialog>
  );
}
