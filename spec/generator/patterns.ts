import type { Document } from './document.ts';
import { banner, type Output } from './output.ts';

/** `x-must-be` says in words what the `pattern` beside it allows, so that no error shows an expression. */
export function patternMeanings(document: Document): Output {
  const meanings: Record<string, string> = {};
  JSON.stringify(document.components.schemas, (_key, value) => {
    if (value?.['x-must-be']) meanings[value.pattern] = value['x-must-be'];
    return value;
  });
  const table = JSON.stringify(meanings, null, 2);
  return {
    'generated/patterns.ts': `${banner}export const patternMeanings: Readonly<Record<string, string>> = ${table};\n`,
  };
}
