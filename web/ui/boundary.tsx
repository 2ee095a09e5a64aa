import { Component, type ReactNode } from 'react';
import { Failure } from './states';

/** Keeps a view that fails, or that can't be fetched, from blanking the page. React has no hook for this. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(cause: unknown): { error: Error } {
    const reason = cause instanceof Error ? cause.message : String(cause);
    return { error: new Error(`This view could not be shown. ${reason}`) };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Failure error={error} onRetry={() => location.reload()} /> : this.props.children;
  }
}
