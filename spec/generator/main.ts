import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { globSync } from 'tinyglobby';
import { agentTools } from './agent-tools.ts';
import { bundleSpec } from './bundle.ts';
import { codeTable, readCatalog } from './codes.ts';
import { diagnosticsPage } from './docs.ts';
import { parseDocument } from './document.ts';
import { hostLists } from './hosts.ts';
import { listOperations } from './operations.ts';
import { type Output, repositoryRoot } from './output.ts';
import { publish } from './published.ts';
import { operationTable } from './table.ts';
import { namedTypes } from './types.ts';
import { patternMeanings, validators } from './validators.ts';

async function generate(scratch: string): Promise<Output> {
  const json = bundleSpec(scratch);
  const document = parseDocument(json);
  const operations = listOperations(document);
  const catalog = readCatalog();
  return {
    ...(await publish(json, document, operations)),
    ...(await namedTypes(document, operations, scratch)),
    ...codeTable(catalog),
    ...patternMeanings(document),
    ...hostLists(document),
    ...validators(document),
    ...agentTools(document),
    ...operationTable(document, operations),
    ...diagnosticsPage(catalog),
  };
}

function stalePaths(output: Output): string[] {
  const paths = new Set([...Object.keys(output), ...globSync('generated/**', { cwd: repositoryRoot })]);
  return [...paths].filter((path) => {
    const file = join(repositoryRoot, path);
    return !existsSync(file) || readFileSync(file, 'utf8') !== output[path];
  });
}

function update(path: string, text: string | undefined): void {
  const file = join(repositoryRoot, path);
  if (text === undefined) {
    rmSync(file);
    return;
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
const scratch = mkdtempSync(join(tmpdir(), 'agent-bundle-generate-'));
try {
  const output = await generate(scratch);
  const stale = stalePaths(output);
  if (!check) {
    for (const path of stale) update(path, output[path]);
  } else if (stale.length > 0) {
    console.error(`These files are stale. Run \`npm run generate\`.\n${stale.join('\n')}`);
    process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true });
}
