import { type ReactNode, useState } from 'react';

interface FoldProps {
  title: string;
  /** Opens it, as when a field inside has a complaint. */
  demanded?: boolean;
  children: ReactNode;
}

/** What is folded away is not rendered, since a sheet has hundreds of fields. */
export function Fold({ title, demanded = false, children }: FoldProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (demanded && !isOpen) setOpen(true);
  return (
    <details
      className="form-fold wide"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}
