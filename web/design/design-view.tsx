import type { ReactNode } from 'react';

export default function DesignView(): ReactNode {
  return null;
}
