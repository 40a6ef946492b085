import { type Document, referenceName } from './document.ts';
import { banner, type Output } from './output.ts';

function referencedSchemas(value: unknown): string[] {
  return (JSON.stringify(value).match(/(?<="\$ref":")#\/components\/schemas\/[^"]+/g) ?? []).map(
    referenceName,
  );
}

/** The names that `agent-bundle/client` exports: the schemas that an operation reaches, and no stored format. */
export function publicTypes({ paths, components: { schemas, parameters, responses } }: Document): Output {
  const names = new Set(referencedSchemas([paths, parameters, responses]));
  for (const name of names) for (const reached of referencedSchemas(schemas[name])) names.add(reached);
  const list = [...names].sort().map((name) => `  ${name},\n`);
  return { 'generated/public-types.ts': `${banner}export type {\n${list.join('')}} from './types.ts';\n` };
}
