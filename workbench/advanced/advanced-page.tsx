import type { ReactNode } from 'react';

export function AdvancedPage(): ReactNode {
  return null;
}
