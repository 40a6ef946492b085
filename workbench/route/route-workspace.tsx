import { CircleStop } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Leaf, RouteId } from '../../client/browser.ts';
import { Button } from '../ui/button.tsx';
import { Split } from '../ui/split.tsx';
import { useStored } from '../ui/stored.ts';
import { InputPane } from './input-pane.tsx';
import { ResultPane } from './result-pane.tsx';
import { SurfaceSelect, surfaceLabel } from './surface-select.tsx';
import { useInput } from './use-input.ts';
import { useRun } from './use-run.ts';

export function RouteWorkspace({ leaf, routeId }: { leaf: Leaf; routeId: RouteId }): ReactNode {
  const { run, isBusy, failure, start, cancel } = useRun(leaf);
  const recorded = run?.invocation?.routeId === routeId ? run.invocation : undefined;
  const input = useInput(leaf, recorded?.input);
  const form = useRef<HTMLFormElement>(null);
  const [chosen, choose] = useStored(`surface:${leaf.key}`);
  const { surfaces = [] } = leaf;
  const surface = surfaces.find((each) => surfaceLabel(each) === chosen) ?? surfaces[0];

  function onRun(): void {
    if (isBusy || !form.current?.reportValidity() || input.error) return;
    // Input that was only borrowed from a recorded run would vanish with that run.
    input.setText(input.text);
    start({ routeId, input: input.value, surface });
  }

  const actions = (
    <>
      <SurfaceSelect surfaces={surfaces} selected={surface} onSelect={choose} />
      <Button variant="primary" shortcut={{ key: 'Enter', mod: true }} aria-disabled={isBusy} onClick={onRun}>
        Run
      </Button>
    </>
  );
  const cancelButton = (
    <Button icon={CircleStop} shortcut={{ key: '.', mod: true }} onClick={cancel}>
      Cancel
    </Button>
  );
  return (
    <Split
      name="input"
      startSize="36%"
      start={<InputPane leaf={leaf} input={input} recorded={recorded} formRef={form} actions={actions} />}
      end={<ResultPane routeId={routeId} run={run} failure={failure} cancelButton={cancelButton} />}
    />
  );
}
