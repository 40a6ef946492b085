import type { ReactNode } from 'react';

export function LogsPage(): ReactNode {
  return null;
}
