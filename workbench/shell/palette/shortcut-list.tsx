import { type ReactNode, useState } from 'react';
import { pageCommands, paletteKey, shortcutLabel } from '../../ui/commands.ts';
import './palette.css';

type Row = [does: string, keys: string];

const moving: Row[] = [
  ['Move in a list, tree or row of tabs', 'Arrows'],
  ['First or last row', 'Home / End'],
  ['Fold or unfold a branch', '← / →'],
  ['Move a focused divider', '← / →'],
  ['Close a dialog or a detail', 'Esc'],
];

export default function ShortcutList(): ReactNode {
  const [commands] = useState(pageCommands);
  const rowsIn = (wanted?: string): Row[] =>
    commands.flatMap(({ label, shortcut, group }): Row[] =>
      shortcut && group === wanted ? [[label, shortcutLabel(shortcut)]] : [],
    );
  const sections: [string, Row[]][] = [
    ['This page', rowsIn()],
    ['Workbench', [['Command palette', shortcutLabel(paletteKey)], ...rowsIn('Workbench')]],
    ['Go to', rowsIn('Go to').sort(([, left], [, right]) => left.localeCompare(right))],
    ['Moving about', moving],
  ];
  return (
    <div className="shortcut-list">
      {sections
        .filter(([, rows]) => rows.length > 0)
        .map(([title, rows]) => (
          <section key={title}>
            <h3 className="muted small">{title}</h3>
            <dl>
              {rows.map(([does, keys]) => (
                <div key={does} className="row">
                  <dt className="truncate">{does}</dt>
                  <dd>
                    <kbd>{keys}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
    </div>
  );
}
