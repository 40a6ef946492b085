import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { banner, type Output, repositoryRoot } from './output.ts';

const rowSchema = z.strictObject({
  status: z.array(z.int().min(400).max(599)).default([]),
  severity: z.enum(['error', 'warning', 'info']).default('error'),
  meaning: z.string().min(1),
  recovery: z.string().min(1),
});
const groupSchema = z.strictObject({ title: z.string(), codes: z.record(z.string(), rowSchema) });

export type CodeGroup = z.infer<typeof groupSchema>;

export function readCatalog(): CodeGroup[] {
  const directory = join(repositoryRoot, 'spec/codes');
  return readdirSync(directory)
    .sort()
    .map((name) => groupSchema.parse(parse(readFileSync(join(directory, name), 'utf8'))));
}

export function codeTable(catalog: CodeGroup[]): Output {
  const rows = catalog.flatMap((group) => Object.entries(group.codes));
  const repeated = rows.find(([code], index) => rows.findIndex(([other]) => other === code) !== index);
  if (repeated) throw new Error(`${repeated[0]} stands twice in spec/codes.`);
  return {
    'generated/codes.ts': `${banner}
export interface CodeRow {
  /** The HTTP statuses that refuse with this code. The first is the usual one. */
  readonly status: readonly number[];
  readonly severity: 'error' | 'warning' | 'info';
  readonly meaning: string;
  readonly recovery: string;
}

export type DiagnosticCode =
${rows.map(([code]) => `  | '${code}'`).join('\n')};

export const codes: Readonly<Record<DiagnosticCode, CodeRow>> = {
${rows.map(([code, row]) => `  ${code}: ${JSON.stringify(row)},`).join('\n')}
};
`,
  };
}
