import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { Draft, TablelogError } from 'tablelog/client';
import { useSitting } from '../app/sitting';
import { refusalText } from '../forms/refusal-text';

interface Sending {
  send: (command: () => object | Promise<object>) => void;
  isBusy: boolean;
  failure: Error | null;
}

/** Sends one command at a time. One that got no answer keeps its key, so sending it again can't play it twice. */
export function useSend(onSent: () => void): Sending {
  const { campaign, table } = useSitting();
  const isSending = useRef(false);
  const unanswered = useRef<{ text: string; key?: string }>(undefined);
  const { mutate, isPending, error } = useMutation({
    async mutationFn(make: () => object | Promise<object>) {
      const command = await make();
      const text = JSON.stringify(command);
      const key = unanswered.current?.text === text ? unanswered.current.key : undefined;
      unanswered.current = undefined;
      try {
        await campaign.send(new Draft(command), { key });
      } catch (cause) {
        if (cause instanceof TablelogError && cause.transient) unanswered.current = { text, key: cause.key };
        throw cause;
      }
    },
    onSuccess: onSent,
    onSettled() {
      isSending.current = false;
    },
  });
  return {
    send(command) {
      if (isSending.current) return;
      isSending.current = true;
      mutate(command);
    },
    isBusy: isPending,
    failure: error && new Error(refusalText(error.message, table.state)),
  };
}
