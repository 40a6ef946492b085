import parseTemplate from 'uri-templates';
import { isObject } from '../document/json.ts';
import { InvalidInput } from '../errors.ts';

type Variables = Record<string, string | string[]>;

interface Variable {
  readonly name: string;
  readonly isList: boolean;
  readonly isOptional: boolean;
}

function variablesOf(template: string): Variable[] {
  return [...template.matchAll(/\{([+#./;?&]?)([^}]*)\}/g)].flatMap(([, operator, list = '']) =>
    list.split(',').map((spec) => ({
      name: spec.replace(/\*$|:\d+$/, ''),
      isList: spec.endsWith('*'),
      isOptional: operator === '?' || operator === '&',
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

export function matchUri(template: string, uri: string): Variables | undefined {
  try {
    const found = parseTemplate(template).fromUri(uri, { strict: true });
    return found && fillUri(template, found).variables;
  } catch {
    // A broken percent escape or a missing variable: this is not the template's URI.
    return undefined;
  }
}
