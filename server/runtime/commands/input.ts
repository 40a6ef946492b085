import { isObject } from '../../base/json.ts';
import { sizeText } from '../../base/limits.ts';
import { InvalidInput, messageOf } from '../errors.ts';
import { pointerTo } from '../request/schemas.ts';
import type { InputIssue } from '../worker-contract.ts';
import type { BinCommand } from './contract.ts';
import type { CliProjectionConfig } from './define.ts';
import type { CommandLine } from './program.ts';

type Input = Record<string, unknown>;

const maxInputBytes = 16 * 1024 * 1024;

function refusal(message: string): InvalidInput {
  return new InvalidInput([{ pointer: '', message }]);
}

async function readStdin(): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin) {
    bytes += chunk.length;
    if (bytes > maxInputBytes) throw refusal(`--input is larger than ${sizeText(maxInputBytes)}. (AB4406)`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

async function readJson(json: string | undefined): Promise<Input> {
  if (json === undefined) return {};
  const text = json === '-' ? await readStdin() : json;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw refusal(`--input is not JSON in UTF-8: ${messageOf(error)}`);
  }
  if (isObject(value)) return value;
  throw refusal('--input must be a JSON object.');
}

/** Flags and positionals outrank `--input`, which outranks the projection's defaults. */
export async function gatherInput(
  { command, given, json }: CommandLine,
  projection: CliProjectionConfig | undefined,
): Promise<Input> {
  const defaults = Object.entries(projection?.flags ?? {}).flatMap(([key, flag]) =>
    flag?.default === undefined ? [] : [[key, flag.default]],
  );
  const input = { ...Object.fromEntries(defaults), ...(await readJson(json)), ...Object.fromEntries(given) };
  const missing = [...command.positionals, ...command.flags].filter(
    ({ key, required }) => required && !Object.hasOwn(input, key),
  );
  if (missing.length === 0) return input;
  throw new InvalidInput(missing.map(({ key }) => ({ pointer: pointerTo(key), message: 'Required.' })));
}

/** Names each key as the command line spells it. */
export function explainIssues({ flags, positionals }: BinCommand, issues: readonly InputIssue[]): string[] {
  const spellings = new Map<string, string>([
    ...flags.map(({ key, name }) => [pointerTo(key), `--${name}`] as const),
    ...positionals.map(({ key, name }) => [pointerTo(key), `<${name}>`] as const),
  ]);
  return issues.map(({ pointer, message }) => {
    const place = spellings.get(pointer.split('/', 2).join('/')) ?? pointer.slice(1);
    return `error: ${place && `${place}: `}${message}`;
  });
}
