import type { ReactNode } from 'react';
import { failureOf } from '../connection/failure.ts';
import { DiagnosticList } from '../problems/diagnostic-list.tsx';

export function Refusal({ error }: { error: Parameters<typeof failureOf>[0] }): ReactNode {
  const failure = failureOf(error);
  return failure && <DiagnosticList diagnostics={[failure]} />;
}
