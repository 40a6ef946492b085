import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createClient } from '@hey-api/openapi-ts';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { banner, type Output } from './output.ts';

/** The named wire types and the server's operation map. */
export async function serverTypes(specPath: string): Promise<Output> {
  const directory = join(dirname(specPath), 'hey-api');
  await createClient({
    input: specPath,
    output: { path: directory, entryFile: false, header: null, module: { extension: '.ts' } },
    plugins: ['@hey-api/typescript', 'fastify'],
    logs: { level: 'silent', file: false },
  });
  const read = (name: string): string => banner + readFileSync(join(directory, name), 'utf8');
  return {
    'generated/types.ts': read('types.gen.ts'),
    'generated/fastify.ts': read('fastify.gen.ts').replace('./types.gen.ts', './types.ts'),
  };
}

/** The path map that openapi-fetch is typed by. */
export async function clientTypes(specPath: string): Promise<Output> {
  // Without this option a request field that has a default becomes required.
  const ast = await openapiTypescript(pathToFileURL(specPath), { defaultNonNullable: false });
  return { 'generated/paths.ts': banner + astToString(ast) };
}
