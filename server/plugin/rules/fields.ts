import type { Diagnostic, Host } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { isObject } from '../../base/json.ts';
import type { FieldShapes } from '../../hosts/shared/field-shapes.ts';
import { hostNames } from '../../hosts/targets.ts';
import { toleranceOf } from '../../hosts/tolerance.ts';
import type { JsonSource, Rule } from '../layout/types.ts';
import { declaredServers } from '../servers/read.ts';
import { locate } from './locate.ts';

/** The fields of one object whose values the host refuses. */
export function fieldFaults(host: Host, kind: keyof FieldShapes, source: JsonSource): Diagnostic[] {
  const shape = toleranceOf[host].shapes[kind];
  const { value, pointer } = source;
  if (!shape || !isObject(value)) return [];
  return Object.entries(shape.fields)
    .filter(([key, { accepts }]) => !accepts(value[key], value))
    .map(([key, { expected }]) => {
      const fault = key in value ? `refuses this \`${key}\`` : `needs a \`${key}\` here`;
      return diagnostic('AB5424', `${hostNames[host]} ${fault}, and does not load ${shape.loses}.`, {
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

export const refusedByteOrderMarks: Rule = ({ host, files, manifest, serverSources }) => {
  const sources = { manifest: manifest ? [manifest] : [], servers: serverSources };
  return toleranceOf[host].refusesAfterBom
    .flatMap((kind) => sources[kind])
    .filter(
      ({ path, pointer }) => pointer === '' && files.get(path)?.content.toString('utf8', 0, 3) === '\uFEFF',
    )
    .map(({ path }) =>
      diagnostic('AB5425', `The file starts with a byte order mark, so ${hostNames[host]} cannot read it.`, {
        sourcePath: path,
        line: 1,
      }),
    );
};
