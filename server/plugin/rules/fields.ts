import type { Diagnostic, Host } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { isObject } from '../../base/json.ts';
import type { FieldShapes } from '../../hosts/contract/plugin.ts';
import { getHost } from '../../hosts/index.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import type { JsonSource, Rule } from '../layout/types.ts';
import { declaredServers } from '../servers/read.ts';
import { locate } from './locate.ts';

/** The fields of one object whose values the host refuses. */
export function fieldFaults(host: Host, kind: keyof FieldShapes, source: JsonSource): Diagnostic[] {
  const shape = getHost(host).tolerance.shapes[kind];
  const { value, pointer } = source;
  if (!shape || !isObject(value)) return [];
  return Object.entries(shape.fields)
    .filter(([key, { accepts }]) => !accepts(value[key], value))
    .map(([key, { expected }]) => {
      const fault = key in value ? `refuses this \`${key}\`` : `needs a \`${key}\` here`;
      return diagnostic('AB5424', `${labelOf(host)} ${fault}, and does not load ${shape.loses}.`, {
        ...locate(source, `${pointer}/${key}`),
        recovery: `\`${key}\` must be ${expected}.`,
      });
    });
}

export const refusedFields: Rule = (view) => [
  // A marketplace entry has a shape of its own.
  ...(view.manifest?.pointer === '' ? fieldFaults(view.host, 'manifest', view.manifest) : []),
  ...declaredServers(view).flatMap(({ source, pointer, entry }) =>
    fieldFaults(view.host, 'server', { ...source, pointer, value: entry }),
  ),
];
