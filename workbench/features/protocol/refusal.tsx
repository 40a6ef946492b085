import type { ReactNode } from 'react';
import { failureOf } from '../../shared/connection/failure.ts';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';

export function Refusal({ error }: { error: Parameters<typeof failureOf>[0] }): ReactNode {
  const failure = failureOf(error);
  return failure && <DiagnosticList diagnostics={[failure]} />;
}
