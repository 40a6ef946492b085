import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import type { Schema } from './document.ts';
import { repositoryRoot } from './output.ts';

const specFolder = join(repositoryRoot, 'spec');
const readYaml = (path: string) => parse(readFileSync(join(specFolder, path), 'utf8'));
const filesIn = (folder: string, pattern: string): string[] =>
  globSync(pattern, { cwd: join(specFolder, folder) }).sort();

/** What the guard and the error handler may answer to any request, and the body's parser to any but a GET. */
const commonRefusals = { 400: 'BadRequest', 403: 'Forbidden', 500: 'Internal' };
const bodyRefusals = { 413: 'TooLarge', 415: 'NotJson' };

function redocly(...args: string[]): void {
  const bin = createRequire(import.meta.url).resolve('@redocly/cli/bin/cli.js');
  execFileSync(process.execPath, [bin, ...args], {
    cwd: specFolder,
    env: { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
    stdio: ['ignore', 'inherit', 'pipe'],
  });
}

/** The folders of spec/paths whose operations one transport alone offers. */
const shortForms: Record<string, { tag: string; invalid: string }> = {
  local: { tag: 'Commands', invalid: 'AB1000' },
  mcp: { tag: 'Agent', invalid: 'AB8292' },
};

/** An operation of such a folder. It has no URL, status or media type, so its author writes none. */
interface ShortOperation {
  summary: string;
  /** The default is the folder's own. */
  'x-transports'?: string[];
  body?: Schema;
  /** Describes `result`, or each message of `stream`. With neither, the operation returns nothing. */
  returns: string;
  result?: Schema;
  stream?: Schema;
}

function shortPath(folder: string, operationId: string, written: ShortOperation): Schema {
  const { summary, body, returns, result, stream, 'x-transports': transports = [folder], ...rest } = written;
  const [unknown] = Object.keys(rest);
  if (unknown) throw new Error(`The operation ${operationId} has an unknown key, ${unknown}.`);
  if (transports.includes('http'))
    throw new Error(`The operation ${operationId} needs a URL to be offered over HTTP.`);
  const content = stream && { 'application/x-ndjson': { schema: stream } };
  const operation = {
    operationId,
    'x-transports': transports,
    tags: [shortForms[folder]?.tag],
    summary,
    ...(body && { 'x-invalid-request': shortForms[folder]?.invalid, body }),
    responses: { [result || stream ? 200 : 204]: { description: returns, body: result, content } },
  };
  return { [body ? 'post' : 'get']: operation };
}

/** A path as OpenAPI has it. In our files, the `body` of an operation or a response is a schema for JSON. */
function expand(item: object, folder: string): Schema {
  const json = (schema: Schema) => ({ content: { 'application/json': { schema } } });
  return JSON.parse(JSON.stringify(item), (key, value) => {
    // It leaves its file, so its references have to start from the spec's folder.
    if (key === '$ref') return join('paths', folder, value);
    if (!value?.body || !(value.operationId || /^\d{3}$/.test(key))) return value;
    const { body, responses, ...rest } = value;
    return responses
      ? { ...rest, requestBody: { required: true, ...json(body) }, responses }
      : { ...rest, ...json(body) };
  });
}

/** Each path of the listed files. Throws for whatever in spec/paths would be left out. */
function includedPaths(patterns: string[]): Record<string, Schema> {
  const files = patterns.flatMap((pattern) => filesIn('paths', pattern));
  const unlisted = filesIn('paths', '**').find((file) => !files.includes(file));
  if (unlisted) throw new Error(`spec/paths/${unlisted} is not in the x-path-files of spec/openapi.yaml.`);
  const paths: Record<string, Schema> = {};
  for (const file of files) {
    const folder = dirname(file);
    const isShort = folder in shortForms;
    for (const [key, item] of Object.entries<ShortOperation>(readYaml(`paths/${file}`))) {
      const path = isShort ? `/${folder}/${key}` : key;
      if (!path.startsWith('/')) throw new Error(`The key ${path} of spec/paths/${file} is not a URL path.`);
      if (path in paths) throw new Error(`spec/paths/${file} repeats the path ${path}.`);
      paths[path] = expand(isShort ? shortPath(folder, key, item) : item, folder);
    }
  }
  return paths;
}

/**
 * Schemas that stand without an operation, such as stored files. `x-validator` (true, or `all-errors` for
 * what people write) also gives one a file in generated/validators; `x-standalone` gives only its type.
 */
function standaloneSchemas(): Record<string, Schema> {
  const references = filesIn('schemas', '*').flatMap((file) =>
    Object.entries<Schema>(readYaml(`schemas/${file}`).$defs)
      .filter(([, schema]) => schema['x-validator'] || schema['x-standalone'])
      .map(([name]) => [name, { $ref: `./schemas/${file}#/$defs/${name}` }]),
  );
  return Object.fromEntries(references);
}

function addRefusals(paths: Record<string, Record<string, { responses: Record<string, Schema> }>>): void {
  for (const [method, { responses }] of Object.values(paths).flatMap((item) => Object.entries(item))) {
    for (const [status, name] of Object.entries({ ...commonRefusals, ...(method !== 'get' && bodyRefusals) }))
      responses[status] ??= { $ref: `#/components/responses/${name}` };
  }
}

/** The whole spec as one linted JSON text, because the generators misname types in a split one. */
export function bundleSpec(directory: string): string {
  const path = join(directory, 'openapi.json');
  const { 'x-path-files': pathFiles, components, ...head } = readYaml('openapi.yaml');
  const responses = Object.values({ ...commonRefusals, ...bodyRefusals }).map((name) => [
    name,
    { $ref: `./components.yaml#/responses/${name}` },
  ]);
  const root = {
    ...head,
    paths: includedPaths(pathFiles),
    components: { ...components, schemas: standaloneSchemas(), responses: Object.fromEntries(responses) },
  };
  writeFileSync(
    path,
    JSON.stringify(root, (key, value) => (key === '$ref' ? `${specFolder}/${value}` : value)),
  );
  redocly('bundle', path, '--output', path);
  const bundled = JSON.parse(readFileSync(path, 'utf8'));
  addRefusals(bundled.paths);
  const json = JSON.stringify(bundled, null, 2);
  writeFileSync(path, json);
  redocly('lint', path, '--format', 'stylish');
  return json;
}
