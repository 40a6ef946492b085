import type { ReactNode } from 'react';
import type { Surface } from '../../client/browser.ts';

export function surfaceLabel(surface: Surface): string {
  switch (surface.kind) {
    case 'mcp':
      return 'MCP';
    case 'cli':
      return `CLI ${surface.command}`;
    case 'event':
      return surface.host ?? 'Canonical';
    case 'script':
      return 'Script';
    case 'unit-render':
      return 'Unit render';
  }
}

interface SurfaceSelectProps {
  surfaces: Surface[];
  selected: Surface | undefined;
  onSelect: (label: string) => void;
}

export function SurfaceSelect({ surfaces, selected, onSelect }: SurfaceSelectProps): ReactNode {
  if (surfaces.length < 2 || !selected) return null;
  return (
    <select
      aria-label="Surface"
      value={surfaceLabel(selected)}
      onChange={({ target }) => onSelect(target.value)}
    >
      {surfaces.map(surfaceLabel).map((label) => (
        <option key={label}>{label}</option>
      ))}
    </select>
  );
}
