import type { Document } from './document.ts';
import { banner, type Output } from './output.ts';

function idsOf({ components }: Document, name: string): string[] {
  return (components.schemas[name]?.enum ?? []).map(String);
}

/** The only files that import the hosts' folders. A hook loads `wires`, and at most `hookRules` too. */
export function hostLists(document: Document): Output {
  const ids = idsOf(document, 'Host');
  const local = (id: string): string => id.replaceAll('-', '_');
  const list = (name: string, type: string, contract: string, entry: string, part: string): string =>
    [
      `${banner}import type { ${type} } from '../../server/hosts/contract/${contract}.ts';`,
      ...ids.map((id) => `import { ${part} as ${local(id)} } from '../../server/hosts/${id}/${entry}.ts';`),
      "import type { Host } from '../types.ts';",
      '',
      `export const ${name}: Readonly<Record<Host, ${type}>> = { ${ids.map((id) => `'${id}': ${local(id)}`).join(', ')} };\n`,
    ].join('\n');
  return {
    'generated/host-ids.ts': `${banner}import type { Host, Target } from './types.ts';

export const hostIds: readonly Host[] = ${JSON.stringify(ids)};
export const targetIds: readonly Target[] = ${JSON.stringify(idsOf(document, 'Target'))};
/** The hosts that an eval's agent can name as its adapter. */
export const agentHostIds: readonly Host[] = ${JSON.stringify(ids.filter((id) => idsOf(document, 'EvalAdapterName').includes(id)))};
`,
    'generated/hosts/wires.ts': list('wires', 'Wire', 'wire', 'wire', 'wire'),
    'generated/hosts/hooks.ts': list('hookRules', 'HookRules', 'hooks', 'hooks', 'hooks'),
    'generated/hosts/definitions.ts': list('definitions', 'HostDefinition', 'host', 'index', 'host'),
  };
}
