import type { CodeGroup } from './codes.ts';
import { type Document, referenceName, resolveSchema, type Schema } from './document.ts';
import type { Operation } from './operations.ts';
import type { Output } from './output.ts';

const notice = '<!-- Generated from spec/ by `npm run generate`. Do not edit. -->';

function table(head: string[], rows: string[][]): string {
  const cell = (text: string): string => text.trim().replaceAll('|', '\\|').replaceAll('\n', ' ');
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
}

function page(title: string, blocks: (string | false | undefined)[]): string {
  return `${[notice, `# ${title}`, ...blocks].filter(Boolean).join('\n\n')}\n`;
}

function typeName(schema: Schema): string {
  return `\`${schema.$ref ? referenceName(schema.$ref) : (schema.type ?? 'any')}\``;
}

function inputRows(document: Document, { parameters, body }: Operation): string[][] {
  const { properties = {}, required = [] } = body ? resolveSchema(document, body) : {};
  const fields = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'body',
    required: required.includes(name),
    description: resolveSchema(document, schema).description ?? '',
    schema,
  }));
  return [...parameters, ...fields].map(({ name, in: place, required, description, schema }) => [
    `\`${name}\`${required ? ' (required)' : ''}`,
    place,
    typeName(schema),
    `${description}${'default' in schema ? ` Default: \`${JSON.stringify(schema.default)}\`.` : ''}`,
  ]);
}

function operationSection(document: Document, operation: Operation): (string | false | undefined)[] {
  const { id, method, path, security, responses, stream, invalidRequest } = operation;
  const inputs = inputRows(document, operation);
  const successes = responses.filter(({ status }) => status < 400);
  const refusals = responses.filter(({ status }) => status >= 400).map(({ status }) => status);
  return [
    `### ${operation.summary}`,
    `\`${method} ${path}\` (\`${id}\`). Credential: ${security.map((name) => `\`${name}\``).join(' or ') || 'none'}.`,
    operation.description,
    inputs.length > 0 && table(['Input', 'In', 'Type', 'Meaning'], inputs),
    table(
      ['Status', stream ? `Message (\`${stream}\`)` : 'Body', 'Meaning'],
      successes.map(({ status, content, description }) => [
        String(status),
        Object.values(content)
          .map(({ schema }) => typeName(schema))
          .join(', '),
        description,
      ]),
    ),
    `Refusals: ${refusals.join(', ')}.${invalidRequest ? ` Malformed input is ${invalidRequest}.` : ''}`,
  ];
}

export function apiPage(document: Document, operations: Operation[]): Output {
  const schemes = Object.entries(document.components.securitySchemes);
  return {
    'docs/api.md': page('HTTP API', [
      document.info.description.trim(),
      'The types named here are defined in [spec/schemas](../spec/schemas), and served at `/api/openapi.json`. A refusal is `{"diagnostic": {...}}`, with a code from [Diagnostics](diagnostics.md).',
      table(
        ['Credential', 'Sent as', 'Meaning'],
        schemes.map(([id, scheme]) => [`\`${id}\``, `${scheme.in} \`${scheme.name}\``, scheme.description]),
      ),
      ...document.tags.flatMap(({ name, description }) => [
        `## ${name}`,
        description,
        ...operations.filter(({ tag }) => tag === name).flatMap((one) => operationSection(document, one)),
      ]),
    ]),
  };
}

export function diagnosticsPage(catalog: CodeGroup[]): Output {
  return {
    'docs/diagnostics.md': page('Diagnostics', [
      'Every problem has a code that keeps its meaning across releases. "HTTP" lists the statuses with which the development server refuses a request for that reason.',
      ...catalog.flatMap(({ title, codes }) => [
        `## ${title}`,
        table(
          ['Code', 'Severity', 'HTTP', 'Meaning', 'What to do'],
          Object.entries(codes).map(([code, { severity, status, meaning, recovery }]) => [
            code,
            severity,
            status.join(', '),
            meaning,
            recovery,
          ]),
        ),
      ]),
    ]),
  };
}
