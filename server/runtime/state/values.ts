import type { DiagnosticCode } from '../../../generated/codes.ts';
import type { StateCommit } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';
import { toJsonText } from '../document/json.ts';
import { messageOf, RequestError } from '../errors.ts';
import { parseInput } from '../request/schemas.ts';
import type { StateConfig } from './define.ts';
import { digest } from './store.ts';

export const budgets = {
  eventBytes: 256 * 1024,
  stateBytes: 1024 * 1024,
  commitMs: 5000,
} as const;

/** Runs the author's schema or code, and gives its failure a code. */
async function coded<Value>(
  code: DiagnosticCode,
  problem: string,
  work: () => Value,
): Promise<Awaited<Value>> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof RequestError) throw cause;
    throw new RequestError(code, `${problem} ${messageOf(cause)}`, { cause });
  }
}

function boundedJson(value: unknown, subject: string, maxBytes: number): unknown {
  const text = toJsonText(value, subject);
  const bytes = Buffer.byteLength(text);
  if (bytes <= maxBytes) return JSON.parse(text);
  throw new RequestError('AB4524', `${subject} is ${bytes} bytes, and the limit is ${maxBytes}. Store less.`);
}

function sortedKeys(_key: string, value: unknown): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}

/** An event's payload as its schema gives it, and a digest of the event as it was sent. */
export async function checkEvent(
  { events }: StateConfig,
  name: string,
  payload: unknown,
): Promise<{ payload: unknown; digest: string }> {
  if (!Object.hasOwn(events, name)) {
    const message = `The state has no event "${name}". Its events are: ${Object.keys(events).join(', ')}.`;
    throw new RequestError('AB4521', message);
  }
  return coded('AB4521', `The payload of "${name}" is refused.`, async () => {
    const sent = boundedJson(payload ?? null, 'The payload', budgets.eventBytes);
    return {
      payload: await parseInput(events[name], payload),
      digest: digest(JSON.stringify([name, sent], sortedKeys)),
    };
  });
}

const kindOf = (value: unknown): string =>
  Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value;

/** The path of the first field or item that `whole` has and `part` lacks, or has as another kind of value. */
function missingField(whole: unknown, part: unknown): string | undefined {
  if (typeof whole !== 'object' || whole === null) return undefined;
  for (const [key, value] of Object.entries(Object(whole))) {
    const kept: unknown = Object.hasOwn(Object(part), key) ? Reflect.get(Object(part), key) : undefined;
    // A schema's `catch` puts its own value in the place of one that does not fit.
    if (value !== undefined && value !== null && kindOf(kept) !== kindOf(value)) return key;
    if (kept === undefined && value === null) return key;
    const inner = missingField(value, kept);
    if (inner !== undefined) return `${key}/${inner}`;
  }
  return undefined;
}

/** The state that a commit holds, brought up to the definition's version. Nothing is written. */
export async function stateOf(
  config: StateConfig,
  commit: StateCommit | undefined,
  use: 'read' | 'change',
): Promise<unknown> {
  const { id, schema, initial, version = 1, migrations } = config;
  if (!commit) {
    return coded('AB4525', '`initial` is refused.', () =>
      parseInput(schema, boundedJson(initial, 'The state', budgets.stateBytes)),
    );
  }
  if (commit.version > version) {
    const message = `The state "${id}" is at version ${commit.version}, and this copy of the plugin knows ${version}. Update it.`;
    throw new RequestError('AB4526', message);
  }
  let { state } = commit;
  for (let step = commit.version + 1; step <= version; step++) {
    state = await coded('AB4525', `The migration to version ${step} failed.`, () =>
      migrations?.[step]?.(state),
    );
  }
  const isMigrated = commit.version < version;
  const fix = isMigrated ? 'Correct the migrations.' : 'Raise `version` and add a migration.';
  const parsed = await coded('AB4525', `The stored state "${id}" does not fit the schema. ${fix}`, () =>
    parseInput(schema, state),
  );
  const asStored: unknown = JSON.parse(toJsonText(parsed, 'The state'));
  const dropped = missingField(state, asStored);
  const isReplaced = (): boolean => missingField(asStored, state) !== undefined;
  // A read loses nothing, and a migration may leave an old field behind. Neither holds where a default takes its place.
  if (dropped === undefined || ((use === 'read' || isMigrated) && !isReplaced())) return parsed;
  if (isMigrated) {
    const message = `After the migrations, the state "${id}" has the field "${dropped}", which the schema would erase, and lacks one that gets its default. Have a migration rename or remove it.`;
    throw new RequestError('AB4525', message);
  }
  throw new RequestError(
    'AB4525',
    `The stored state "${id}" has the field "${dropped}", which this schema would erase. If a newer copy of the plugin stored it, update this one. If you renamed or removed it, raise \`version\` and add a migration.`,
  );
}

/** What to store for a reducer's result, and what reading that back will give. */
export function checkState(
  { schema }: StateConfig,
  name: string,
  next: unknown,
): Promise<{ stored: unknown; state: unknown }> {
  return coded('AB4525', `The state after "${name}" is refused.`, async () => {
    const stored = boundedJson(await parseInput(schema, next), 'The state', budgets.stateBytes);
    // A value that JSON changes, such as a Date, must fail now rather than on every later read.
    return { stored, state: await parseInput(schema, structuredClone(stored)) };
  });
}

export const seedRefusal = 'The seeded state does not fit the schema.';

/** Refuses a test's state that the schema would not take whole. */
export async function checkSeed({ schema }: StateConfig, seed: unknown): Promise<void> {
  const parsed = await coded('AB4525', seedRefusal, () =>
    parseInput(schema, boundedJson(seed, 'The seeded state', budgets.stateBytes)),
  );
  const dropped = missingField(seed, parsed);
  if (dropped !== undefined) throw new RequestError('AB4525', `${seedRefusal} It would erase "${dropped}".`);
}
