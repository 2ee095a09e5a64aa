import type { ReactNode } from 'react';

export default function ReplayView(): ReactNode {
  return null;
}
