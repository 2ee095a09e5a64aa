import './editor.css';
import { useMutation } from '@tanstack/react-query';
import { CircleCheck, Download, PackagePlus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Campaign } from 'tablelog/client';
import { Empty, Failure, Loading } from '../../parts/states';
import { PLAIN_ROLL } from '../odds/roll';
import { type Machine, useWorkshop } from '../workshop';
import { Code, type CodeHandle } from './code';
import { downloadDraft, keepDraft, STARTER, useDraft } from './draft';
import { Findings } from './findings';
import { PreviewPane } from './preview-pane';
import { StartFrom } from './start-from';
import { isError, usePreview } from './use-preview';

export default function EditorPage({ machines }: { machines: Machine[] }): ReactNode {
  const { sitting } = useWorkshop();
  const text = useDraft() ?? STARTER;
  const code = useRef<CodeHandle>(null);
  const [move, setMove] = useState<string>();
  const [roll, setRoll] = useState(PLAIN_ROLL);
  const { latest, good, error, retry } = usePreview(text, move, roll);
  const hasErrors = latest?.findings.some(isError) ?? false;

  const install = useMutation({
    mutationFn: ({ campaign, pack }: { campaign: Campaign; pack: string }) => campaign.installPack(pack),
  });
  const tried = install.variables?.pack === text ? install : undefined;

  return (
    <div className="design-page design-editor">
      <header className="design-head">
        <div>
          <h2>Pack editor</h2>
          <p className="muted">
            Your draft is kept in this browser.{' '}
            {sitting?.seat.role !== 'gm' && 'A GM can install it in a campaign.'}
          </p>
        </div>
        <div className="row">
          <StartFrom machines={machines} />
          <button aria-label="Download the pack" onClick={() => downloadDraft(text)}>
            <Download /> Download
          </button>
          {sitting?.seat.role === 'gm' && (
            <button
              className="primary"
              disabled={hasErrors || install.isPending}
              onClick={() => install.mutate({ campaign: sitting.campaign, pack: text })}
            >
              <PackagePlus /> Install in this campaign
            </button>
          )}
        </div>
        <Failure error={tried?.error ?? null} />
        {tried?.data && (
          <p className="notice good" role="status">
            <CircleCheck /> Version {tried.data.version} is installed, and its moves are in the list. To
            change it, raise the version and install it again.
          </p>
        )}
      </header>
      <div className="card design-source">
        <Code ref={code} text={text} checked={latest} onChange={keepDraft} />
        {error ? (
          <Failure error={error} onRetry={retry} />
        ) : (
          <Findings findings={latest?.findings} onShow={(finding) => code.current?.show(finding)} />
        )}
      </div>
      <div className="card design-preview">
        {good ? (
          <PreviewPane
            preview={good}
            isBehind={good !== latest}
            move={move}
            onMove={setMove}
            roll={roll}
            onRoll={(change) => setRoll({ ...roll, ...change })}
          />
        ) : latest || error ? (
          <Empty title="Nothing to draw yet">
            <p>The diagram and the odds appear once the pack has no errors.</p>
          </Empty>
        ) : (
          <Loading />
        )}
      </div>
    </div>
  );
}
