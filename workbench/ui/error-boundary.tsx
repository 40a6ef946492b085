import { Bug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { EmptyState } from './blocks.tsx';

interface Props {
  /** A new value gives the children another try. */
  resetKey: unknown;
  children: ReactNode;
}

/** Keeps a fault in one panel from blanking the page. */
export class ErrorBoundary extends Component<Props, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: String(error) };
  }

  override componentDidUpdate({ resetKey }: Props): void {
    if (resetKey !== this.props.resetKey && this.state.message) this.setState({ message: undefined });
  }

  override render(): ReactNode {
    if (!this.state.message) return this.props.children;
    return (
      <EmptyState icon={Bug} title="The Workbench could not draw this">
        <p role="alert">{this.state.message}</p>
        <p>Refresh the page to try again.</p>
      </EmptyState>
    );
  }
}
