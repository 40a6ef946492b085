import type { DiagnosticCode } from '../../../generated/codes.ts';
import {
  type Input,
  type OperationId,
  operations,
  type Result,
  type Successes,
  type ValidInput,
} from '../../../generated/operations.ts';
import type { SecurityScheme } from '../../../generated/security.ts';
import type { Validator } from '../../../generated/validator.ts';
import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { schemaErrors } from '../../base/diagnostics/schema-errors.ts';
import { isTooDeep, maxFrameDepth } from '../../base/jsonrpc/frames.ts';
import type { Reporter } from '../../base/trace/types.ts';

type Table = typeof operations;
type Transport = 'http' | 'local' | 'mcp';
const parts = ['params', 'body', 'query', 'headers'] as const;
type Part = (typeof parts)[number];
type Validators = Partial<Record<Part, Validator<unknown>>>;
export type RawInput = Partial<Record<Part, unknown>>;

/** A row of the generated table. */
export interface Operation {
  readonly transports: readonly Transport[];
  readonly method: string;
  readonly path: string;
  /** Any one of these opens the operation. With none, it needs no credential. */
  readonly security: readonly SecurityScheme[];
  readonly originOptional: boolean;
  readonly bodyLimit: number;
  /** The code for a body over the limit, where it is not the usual one. */
  readonly tooLarge?: DiagnosticCode;
  readonly invalidRequest?: DiagnosticCode;
  readonly status: number;
  readonly stream?: 'text/event-stream' | 'application/x-ndjson';
  readonly hasBody: boolean;
  readonly parameters: readonly { name: string; part: Exclude<Part, 'body'>; isText: boolean }[];
  readonly validators?: () => Promise<Validators>;
}

export type OfferedBy<Some extends Transport> = {
  [Id in OperationId]: [Table[Id]['transports'][number] & Some] extends [never] ? never : Id;
}[OperationId];

/** What a handler returns in place of a bare body, when it has headers or another status than the table's. */
export class Answer<Status = number, Body = unknown> {
  readonly status: Status;
  readonly body: Body;
  readonly headers: Record<string, string>;

  constructor(status: Status, body: Body, headers: Record<string, string> = {}) {
    this.status = status;
    this.body = body;
    this.headers = headers;
  }
}

type Success<Id extends OperationId, Bodies = Successes<Id>> = {
  [Status in keyof Bodies]:
    | Answer<Status, Bodies[Status]>
    | (Status extends Table[Id]['status'] ? Bodies[Status] : never);
}[keyof Bodies];

/** A handler refuses by throwing a `DiagnosticError`. `signal` aborts when the caller has gone. */
export type Handler<Id extends OperationId> = (
  request: ValidInput<Id> & { signal: AbortSignal },
) => Success<Id> | Promise<Success<Id>>;

export type Handlers<Ids extends OperationId = OperationId> = { [Id in Ids]: Handler<Id> };

type Served = OfferedBy<'http' | 'mcp'>;

/** The development server's handlers, or those for one tag of the spec. */
export type ServerHandlers<Tag extends Table[Served]['tag'] = Table[Served]['tag']> = Handlers<
  { [Id in Served]: Table[Id]['tag'] extends Tag ? Id : never }[Served]
>;

export type Dispatch<Some extends Transport> = <Id extends OfferedBy<Some>>(
  id: Id,
  input: Input<Id>,
  signal?: AbortSignal,
) => Promise<Result<Id>>;

const loaded = new Map<Operation, Promise<Validators> | undefined>();

async function validate(operation: Operation, input: RawInput): Promise<RawInput> {
  // Calls share one promise, so they reach the handler in the order in which they came.
  if (!loaded.has(operation)) loaded.set(operation, operation.validators?.());
  const validators = await loaded.get(operation);
  const { invalidRequest: code = 'AB8001' } = operation;
  const valid: RawInput = {};
  for (const part of parts) {
    const check = validators?.[part];
    if (!check) continue;
    // The validator writes the defaults of parameters into this copy.
    valid[part] = part === 'body' ? input.body : Object.assign({}, input[part]);
    if (isTooDeep(valid[part]))
      throw new DiagnosticError(code, `The body nests more than ${maxFrameDepth} levels deep.`);
    if (check(valid[part])) continue;
    const [{ message = 'The request is malformed.', pointer } = {}] = schemaErrors(check.errors, 'The body');
    throw new DiagnosticError(code, message, { pointer });
  }
  return valid;
}

export type SomeHandlers = Partial<Record<OperationId, (request: never) => unknown>>;
type Lookup = (id: OperationId) => SomeHandlers | Promise<SomeHandlers>;

/** Validates the input and runs the handler. Every transport comes through here. */
export async function answer(
  transport: Transport,
  handlersFor: Lookup,
  id: OperationId,
  input: RawInput,
  signal: AbortSignal = new AbortController().signal,
): Promise<Answer> {
  const operation: Operation = operations[id];
  const isOffered = operation.transports.includes(transport);
  const valid = isOffered && (await validate(operation, input));
  const handler = valid && (await handlersFor(id))[id];
  if (!handler) throw new DiagnosticError('AB8007', `${id} is not offered over ${transport}.`);
  // The input has passed the schemas from which this handler's parameter takes its type.
  const result: unknown = await Reflect.apply(handler, undefined, [{ ...valid, signal }]);
  return result instanceof Answer ? result : new Answer(operation.status, result);
}

/** A typed `dispatch(id, input, signal)` for a transport that wants only the body. */
export function createDispatch<Some extends Transport>(
  transport: Some,
  handlersFor: Lookup,
  usualSignal?: AbortSignal,
): Dispatch<Some>;
export function createDispatch(transport: Transport, handlersFor: Lookup, usualSignal?: AbortSignal) {
  return async (id: OperationId, input: RawInput, signal = usualSignal) =>
    (await answer(transport, handlersFor, id, input, signal)).body;
}

/** Logs a failure that is no refusal, since the caller is not told its detail. */
export function reportFault(reporter: Reporter, subject: string, error: unknown): void {
  reporter.log({
    producer: 'diagnostic',
    kind: 'request.failed',
    level: 'error',
    summary: `${subject} failed: ${errorMessage(error)}`,
    details: { stack: error instanceof Error ? error.stack : undefined },
  });
}
