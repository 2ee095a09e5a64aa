import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { Grant, KeyOptions } from 'tablelog/client';
import { type CampaignView, enterCampaign } from './links';
import { useLeaving } from './use-leaving';
import { useOnce } from './use-once';

/** Has a campaign made, and opens it. Leaving first, as by a dialog's Cancel, stops both. */
export function useNewCampaign<Asked>(
  view: CampaignView,
  make: (asked: Asked, options: KeyOptions) => Promise<Grant>,
): UseMutationResult<Grant, Error, Asked> {
  const once = useOnce();
  const leaving = useLeaving();
  return useMutation({
    mutationFn: (asked) => {
      // A file has no JSON of its own to be told apart by.
      const identity = asked instanceof File ? [asked.name, asked.size, asked.lastModified] : asked;
      return once(identity, (keyed) => make(asked, { ...keyed, signal: leaving() }));
    },
    onSuccess: (grant) => enterCampaign(grant, view),
  });
}
