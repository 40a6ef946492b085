import { type KeyboardEvent, type ReactNode, useId } from 'react';
import './tabs.css';

export interface Tab {
  id: string;
  label: string;
  count?: number;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  selected: string;
  onSelect: (id: string) => void;
  /** Shown at the far end of the strip. */
  actions?: ReactNode;
  /** The selected tab's content. */
  children: ReactNode;
}

export function Tabs({ label, tabs, selected, onSelect, actions, children }: TabsProps): ReactNode {
  const id = useId();
  function onKeyDown(event: KeyboardEvent, index: number): void {
    const moves: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    const move = moves[event.key];
    const next = move === undefined ? undefined : tabs.at(move % tabs.length);
    if (!next) return;
    event.preventDefault();
    onSelect(next.id);
    document.getElementById(id + next.id)?.focus();
  }
  return (
    <div className="pane">
      <div className="bar tabs-bar">
        <div role="tablist" aria-label={label} className="tabs">
          {tabs.map((tab, index) => (
            <button
              key={tab.id}
              id={id + tab.id}
              type="button"
              role="tab"
              className="caption"
              aria-selected={tab.id === selected}
              aria-controls={id}
              tabIndex={tab.id === selected ? 0 : -1}
              onClick={() => onSelect(tab.id)}
              onKeyDown={(event) => onKeyDown(event, index)}
            >
              {tab.label}
              {tab.count ? <span className="muted tabs-count">{tab.count}</span> : null}
            </button>
          ))}
        </div>
        {actions}
      </div>
      <div
        key={selected}
        id={id}
        role="tabpanel"
        aria-labelledby={id + selected}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the panel
        tabIndex={0}
        className="scroll"
      >
        {children}
      </div>
    </div>
  );
}
