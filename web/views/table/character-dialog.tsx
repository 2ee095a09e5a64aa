import type { ReactNode } from 'react';
import type { Sheet } from '../../board/parts/shapes';
import { Vitals } from '../../board/vitals';
import { useSitting } from '../../session/sitting';
import { Dialog } from '../../ui/dialog';
import { Loading } from '../../ui/states';
import { ByHand } from './by-hand';
import { CharacterMenu, Group } from './menu';
import { OfferButtons } from './offer-buttons';
import type { Offer } from './offers';

interface CharacterDialogProps {
  sheet: Sheet;
  offers: readonly Offer[];
  isPending: boolean;
  onClose: () => void;
}

/** These are done to a character, and not by them. */
const isDoneToThem = ({ type }: Offer): boolean => /^character\.|\.remove$/.test(type);

/** All that a GM does to one character, or for them. */
export function CharacterDialog({ sheet, offers, isPending, onClose }: CharacterDialogProps): ReactNode {
  const { state } = useSitting().table;
  const { id, name } = sheet;
  const due = offers.filter(({ waiting }) => waiting);
  const rest = offers.filter(({ waiting }) => !waiting);
  return (
    <Dialog title={name} onClose={onClose}>
      <Vitals sheet={sheet} state={state} />
      <ByHand sheet={sheet} />
      <OfferButtons offers={rest.filter(isDoneToThem)} />
      {due.length > 0 && (
        <Group title={`The table waits on ${name}`}>
          <OfferButtons offers={due} name={name} most={Infinity} />
        </Group>
      )}
      {isPending ? (
        <Loading />
      ) : (
        <CharacterMenu character={id} name={name} offers={rest.filter((offer) => !isDoneToThem(offer))} />
      )}
    </Dialog>
  );
}
