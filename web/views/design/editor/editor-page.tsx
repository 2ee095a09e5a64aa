import './editor.css';
import { BookOpen, Download } from 'lucide-react';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import { Empty, Failure, Loading } from '../../../ui/states';
import { PLAIN_ROLL } from '../workshop/roll';
import { type Machine, useWorkshop } from '../workshop/workshop';
import { Code, type CodeHandle } from './code';
import { downloadDraft, FIRST, keepDraft, openDraft, useDrafts, withFreeId } from './draft';
import { DraftPicker } from './draft-picker';
import { Findings } from './findings';
import { usePackIds } from './fresh-start';
import { MANUAL } from './hints';
import { Install, Installed } from './install';
import { PreviewPane } from './preview-pane';
import { StartFrom } from './start-from';
import { STARTER } from './starter';
import { isError, usePreview } from './use-preview';

export default function EditorPage({ machines }: { machines: Machine[] }): ReactNode {
  const { design, sitting } = useWorkshop();
  const { drafts, open } = useDrafts();
  const inPlay = usePackIds();
  const draft = open ?? { key: FIRST, text: withFreeId(STARTER, inPlay) };
  const { key, text } = draft;
  const code = useRef<CodeHandle>(null);
  const [move, setMove] = useState<string>();
  const [roll, setRoll] = useState(PLAIN_ROLL);
  const { latest, good, error, retry } = usePreview(draft, move, roll);
  const hasErrors = latest?.findings.some(isError) ?? false;
  const current = latest?.text === text ? latest : undefined;
  const onChange = useCallback(
    (typed: string) => {
      keepDraft({ key, text: typed });
      openDraft(key);
    },
    [key],
  );

  return (
    <div className="design-page design-editor">
      <header className="design-head">
        <div>
          <h2>Pack editor</h2>
          <p className="muted">
            Ctrl+Space completes. Drafts are kept in this browser.{' '}
            {sitting?.seat.role !== 'gm' && 'A GM can install them.'}
          </p>
        </div>
        <div className="row">
          <a className="button quiet" href={`${MANUAL}designing/packs.md`} target="_blank">
            <BookOpen /> Manual
          </a>
          <StartFrom machines={machines} />
          <button aria-label="Download the pack" onClick={() => downloadDraft(text)}>
            <Download /> Download
          </button>
          {sitting?.seat.role === 'gm' && (
            <Install campaign={sitting.campaign} draft={draft} disabled={hasErrors} onInstalled={retry} />
          )}
        </div>
        {current && <Installed checked={current} />}
      </header>
      <div className="card design-source">
        <DraftPicker drafts={drafts} open={draft} />
        <Code key={key} ref={code} design={design} text={text} checked={current} onChange={onChange} />
        {error ? (
          <Failure error={error} onRetry={retry} />
        ) : (
          <Findings
            findings={latest?.findings}
            onShow={(finding) => code.current?.show(finding)}
            onEdit={current && ((edit) => code.current?.apply(edit))}
          />
        )}
      </div>
      <div className="card design-preview">
        {good ? (
          <PreviewPane
            preview={good}
            isBehind={hasErrors}
            move={move}
            onMove={setMove}
            roll={roll}
            onRoll={(change) => setRoll({ ...roll, ...change })}
          />
        ) : hasErrors || error ? (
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
