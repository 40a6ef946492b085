import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { AgentDocument } from '../../../generated/types.ts';
import { toJson } from '../document/json.ts';
import { describeIssues, InvalidInput, InvalidResult } from '../errors.ts';
import type { InputIssue } from '../worker-contract.ts';

export const pointerTo = (key: string): string => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;

export function toIssue({ path = [], message }: StandardSchemaV1.Issue): InputIssue {
  const keys = path.map((segment) => String(typeof segment === 'object' ? segment.key : segment));
  return { pointer: keys.map(pointerTo).join(''), message };
}

export async function parseInput(schema: StandardSchemaV1 | undefined, input: unknown): Promise<unknown> {
  if (!schema) return input;
  const parsed = await schema['~standard'].validate(input);
  if (parsed.issues) throw new InvalidInput(parsed.issues.map(toIssue));
  return parsed.value;
}

export async function parseResult(schema: StandardSchemaV1, value: unknown): Promise<unknown> {
  const parsed = await schema['~standard'].validate(value);
  if (!parsed.issues) return parsed.value;
  throw new InvalidResult(
    value === undefined
      ? 'The route has a resultSchema but gave no value. Return one, or set `value` on <Agent.Result>.'
      : `The result does not match resultSchema: ${describeIssues(parsed.issues.map(toIssue))}`,
  );
}

/** Gives the document the schema's output as its value, since that is what clients are promised. */
export async function conformDocument(
  schema: StandardSchemaV1,
  document: AgentDocument,
): Promise<AgentDocument> {
  const { value, ...valueless } = document;
  try {
    const parsed = await parseResult(schema, value);
    return parsed === undefined ? valueless : { ...valueless, value: toJson(parsed, 'The result') };
  } catch (error) {
    // A missing or partial value must not hide the error that the document reports.
    if (document.status !== 'success' && error instanceof InvalidResult) return valueless;
    throw error;
  }
}
