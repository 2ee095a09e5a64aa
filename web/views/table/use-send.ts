import { useMutation } from '@tanstack/react-query';
import { useContext, useRef } from 'react';
import { type CommandReply, Draft } from 'tablelog/client';
import { useSitting } from '../../session/sitting';
import { useOnce } from '../../session/use-once';
import { refusalText } from '../../forms/refusal-text';
import type { Shape } from '../../forms/shape/shape';
import { fieldsOf } from '../../ui/values';
import { Warn } from './warnings';

interface Sending {
  send: (command: () => object | Promise<object>) => void;
  isBusy: boolean;
  /** Forgets the failure. */
  reset: () => void;
  failure: Error | null;
  /** The failure in the server's own words. */
  detail?: string;
}

/** Sends one command at a time. */
export function useSend(onSent: (reply: CommandReply) => void, form?: Shape): Sending {
  const { campaign, table, scope } = useSitting();
  const isSending = useRef(false);
  const once = useOnce(scope);
  const warn = useContext(Warn);
  const { mutate, reset, isPending, error } = useMutation({
    async mutationFn(make: () => object | Promise<object>) {
      const command = await make();
      const reply = await once(
        command,
        (keyed, first) => campaign.send(new Draft(fieldsOf(first)), keyed),
        // A command whose reply was lost has itself moved the revision on.
        { ...command, revision: undefined },
      );
      warn(reply.warnings);
      return reply;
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
    reset,
    detail: error?.message,
    failure: error && new Error(refusalText(error.message, table.state, form)),
  };
}
