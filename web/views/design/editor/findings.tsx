import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../ui/words';
import { type Edit, type Finding, isError } from './use-preview';

interface FindingsProps {
  /** Absent until the first check is back. */
  findings?: Finding[];
  onShow: (finding: Finding) => void;
  /** Absent while the findings are of an older text. */
  onEdit?: (edit: Edit) => void;
}

function Summary({ findings }: Pick<FindingsProps, 'findings'>): ReactNode {
  if (!findings) return <span className="chip">Checking…</span>;
  const errors = findings.filter(isError).length;
  const warnings = findings.length - errors;
  return (
    <>
      <span className={errors > 0 ? 'chip bad' : 'chip good'}>
        {errors > 0 ? <CircleAlert /> : <CircleCheck />}
        {errors > 0 ? counted(errors, 'error') : 'No errors'}
      </span>
      {warnings > 0 && (
        <span className="chip warn">
          <TriangleAlert /> {counted(warnings, 'warning')}
        </span>
      )}
    </>
  );
}

export function Findings({ findings, onShow, onEdit }: FindingsProps): ReactNode {
  return (
    <div className="design-findings">
      <p className="row" role="status">
        <Summary findings={findings} />
      </p>
      <ul className="bare" aria-label="Errors and warnings">
        {findings?.map((finding, index) => (
          <li key={index}>
            <button className={isError(finding) ? 'quiet bad' : 'quiet warn'} onClick={() => onShow(finding)}>
              <b>
                <span className="unseen">{finding.severity} at </span>Line {finding.line}
              </b>{' '}
              <span>
                {finding.message} <span className="muted">{finding.fix}</span>
              </span>
            </button>
            {finding.edit && (
              <button disabled={!onEdit} onClick={() => finding.edit && onEdit?.(finding.edit)}>
                Change to {finding.edit.text}
              </button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
