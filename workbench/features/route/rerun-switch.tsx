import type { ReactNode } from 'react';
import { useCommand } from '../../ui/commands.ts';
import type { Rerun } from './use-rerun.ts';
import './rerun-switch.css';

export function RerunSwitch({ rerun: { isOn, isReadOnly, toggle } }: { rerun: Rerun }): ReactNode {
  useCommand({ label: `Turn ${isOn ? 'off' : 'on'} Rerun on save`, run: toggle });
  const title = isReadOnly
    ? 'Each new build repeats the last run, and shows what changed.'
    : 'This may have side effects, which each new build would repeat. The switch turns off when you leave or refresh.';
  return (
    <label className="rerun-switch" title={title} data-tone={isReadOnly ? 'accent' : 'warning'}>
      <input type="checkbox" role="switch" aria-checked={isOn} checked={isOn} onChange={toggle} />
      Rerun on save
    </label>
  );
}
