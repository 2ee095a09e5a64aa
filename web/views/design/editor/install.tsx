import { useMutation } from '@tanstack/react-query';
import { CircleCheck, PackagePlus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Campaign } from 'tablelog/client';
import { Dialog } from '../../../ui/dialog';
import { Failure } from '../../../ui/states';
import { type Draft, keepDraft, keptDrafts } from './draft';
import { type Checked, type Edit, type Finding, isDisplacement } from './use-preview';

interface Attempt {
  campaign: Campaign;
  draft: Draft;
  /** The losses that the GM has seen and accepted. */
  agreed: readonly Finding[];
}

function edited(text: string, edit?: Edit): string {
  if (!edit) return text;
  const rewritten = (line: string): string =>
    line.slice(0, edit.column - 1) + edit.text + line.slice(edit.endColumn - 1);
  return text
    .split('\n')
    .map((line, index) => (index === edit.line - 1 ? rewritten(line) : line))
    .join('\n');
}

/** Gives the losses to ask about first, or none once the pack is in play. Each attempt looks afresh, so it can be repeated. */
async function attempt({ campaign, draft, agreed }: Attempt): Promise<Finding[]> {
  const { findings, install } = await campaign.design.preview(draft.text);
  if (!install) throw new Error('The pack has an error. Mend it first.');
  if (install.inPlay) return [];
  const losses = findings.filter(isDisplacement);
  if (losses.some(({ message }) => !agreed.some((other) => other.message === message))) return losses;

  const text = edited(draft.text, install.edit);
  const isTypedOver = keptDrafts().some((kept) => kept.key === draft.key && kept.text !== draft.text);
  if (!isTypedOver) keepDraft({ key: draft.key, text });
  await campaign.installPack(text).catch(async (error: unknown) => {
    // It may be only the reply that was lost.
    if (!(await campaign.design.preview(text)).install?.inPlay) throw error;
  });
  return [];
}

interface InstallProps extends Omit<Attempt, 'agreed'> {
  disabled: boolean;
  onInstalled: () => unknown;
}

export function Install({ campaign, draft, disabled, onInstalled }: InstallProps): ReactNode {
  const { mutate, data, error, isPending, reset } = useMutation({
    mutationFn: attempt,
    onSuccess: (losses) => losses.length === 0 && onInstalled(),
    scope: { id: 'install' },
  });
  const install = (agreed: readonly Finding[]): void => mutate({ campaign, draft, agreed });
  return (
    <>
      <button className="primary" disabled={disabled || isPending} onClick={() => install([])}>
        <PackagePlus /> Install in this campaign
      </button>
      {error && (
        <Dialog title="The install did not finish" onClose={reset}>
          <Failure error={error} onRetry={() => install([])} />
        </Dialog>
      )}
      {data && data.length > 0 && (
        <Dialog title="This changes which moves are played" onClose={reset}>
          <ul className="bare stack">
            {data.map(({ message, fix }) => (
              <li key={message}>
                {message} <span className="muted">{fix}</span>
              </li>
            ))}
          </ul>
          <div className="row end">
            <button onClick={reset}>Cancel</button>
            <button className="danger" onClick={() => install(data)}>
              Install anyway
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Told from what the campaign has, so it is true however the pack got there. */
export function Installed({ checked: { install, findings } }: { checked: Checked }): ReactNode {
  if (!install?.inPlay) return null;
  const unplayed = findings.filter(isDisplacement).map(({ message }) => message);
  return (
    <p className={unplayed.length > 0 ? 'notice warn' : 'notice good'} role="status">
      {unplayed.length > 0 ? <TriangleAlert /> : <CircleCheck />} Version {install.version} is installed.{' '}
      {unplayed.join(' ') || 'Its moves are in the list.'}
    </p>
  );
}
