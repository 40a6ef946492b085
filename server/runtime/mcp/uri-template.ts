import parseTemplate from 'uri-templates';
import { isObject } from '../../base/json.ts';
import { InvalidInput } from '../errors.ts';

type Variables = Record<string, string | string[]>;

interface Variable {
  readonly name: string;
  readonly isList: boolean;
  readonly isOptional: boolean;
  /** `{+name}` or `{#name}`, which may hold slashes. */
  readonly isReserved: boolean;
}

function variablesOf(template: string): Variable[] {
  return [...template.matchAll(/\{([+#./;?&]?)([^}]*)\}/g)].flatMap(([, operator, list = '']) =>
    list.split(',').map((spec) => ({
      name: spec.replace(/\*$|:\d+$/, ''),
      isList: spec.endsWith('*'),
      isOptional: operator === '?' || operator === '&',
      isReserved: operator === '+' || operator === '#',
    })),
  );
}

/** The variables in the types that the handler was promised, and the URI that they make. */
export function fillUri(template: string, input: unknown): { uri: string; variables: Variables } {
  const variables: Variables = {};
  const missing: string[] = [];
  for (const { name, isList, isOptional } of variablesOf(template)) {
    const given = isObject(input) ? input[name] : undefined;
    const parts = [given].flat().filter((part) => typeof part === 'string' || typeof part === 'number');
    if (parts.join('') !== '') variables[name] = isList ? parts.map(String) : parts.join(',');
    else if (!isOptional) missing.push(name);
  }
  if (missing.length > 0) {
    throw new InvalidInput(missing.map((name) => ({ pointer: `/${name}`, message: 'Expected a string' })));
  }
  return { uri: parseTemplate(template).fill(variables), variables };
}

/** Models write `é`, a space, `:` and `@` as they are, and a strict match would refuse them. */
function escapeLoose(text: string): string {
  return text.replace(/[^!-~]|[:@]/gu, encodeURIComponent);
}

export function matchUri(template: string, uri: string): Variables | undefined {
  const escaped = template.replace(/(?<=^|\})[^{]+/g, escapeLoose);
  try {
    const found = parseTemplate(escaped).fromUri(escapeLoose(uri), { strict: true });
    if (!found) return undefined;
    // The library decodes every variable but these.
    for (const { name, isReserved } of variablesOf(template)) {
      if (isReserved)
        found[name] = [found[name] ?? []].flat().map((part) => decodeURIComponent(String(part)));
    }
    return fillUri(template, found).variables;
  } catch {
    // A broken percent escape or a missing variable: this is not the template's URI.
    return undefined;
  }
}
