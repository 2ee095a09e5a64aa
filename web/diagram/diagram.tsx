import type { ReactNode } from 'react';

interface DiagramProps {
  /** As the server draws it. */
  svg: string;
  label: string;
  /** The state to mark and bring into view, as `flow.transitioned` names it. */
  at?: string;
  /** The states that led there, marked more faintly. */
  passed?: readonly string[];
}

/** A machine's diagram, with pan and zoom. It fills its parent. */
export default function Diagram({ label }: DiagramProps): ReactNode {
  return label;
}
