import type { JsonObject } from '../../../generated/types.ts';

/** The canonical fields, each with its type and the key that most hosts give it. */
const fields = {
  sessionId: ['string', 'session_id'],
  cwd: ['string', 'cwd'],
  transcriptPath: ['string', 'transcript_path'],
  permissionMode: ['string', 'permission_mode'],
  model: ['string', 'model'],
  turnId: ['string', 'turn_id'],
  agentId: ['string', 'agent_id'],
  agentType: ['string', 'agent_type'],
  agentTranscriptPath: ['string', 'agent_transcript_path'],
  toolName: ['string', 'tool_name'],
  toolInput: ['object', 'tool_input'],
  toolUseId: ['string', 'tool_use_id'],
  toolResponse: ['unknown', 'tool_response'],
  prompt: ['string', 'prompt'],
  source: ['string', 'source'],
  reason: ['string', 'reason'],
  error: ['string', 'error'],
  isInterrupt: ['boolean', 'is_interrupt'],
  trigger: ['string', 'trigger'],
  reentry: ['boolean', 'stop_hook_active'],
  lastAssistantMessage: ['string', 'last_assistant_message'],
  customInstructions: ['string', 'custom_instructions'],
  compactSummary: ['string', 'compact_summary'],
  filePath: ['string', 'file_path'],
  taskId: ['string', 'task_id'],
  taskSubject: ['string', 'task_subject'],
  taskDescription: ['string', 'task_description'],
  teammateName: ['string', 'teammate_name'],
  teamName: ['string', 'team_name'],
  fromModel: ['string', 'from_model'],
  toModel: ['string', 'to_model'],
} as const;

interface FieldTypes {
  string: string;
  boolean: boolean;
  object: JsonObject;
  unknown: unknown;
}

type FieldName = keyof typeof fields;

/** An event's facts as plain values. One that the host did not send is absent. */
export type PlainPayload = { readonly [Name in FieldName]?: FieldTypes[(typeof fields)[Name][0]] };

/** The same facts, each with the key that the host sent it under. */
export type Payload = {
  readonly [Name in FieldName]?: {
    readonly value: FieldTypes[(typeof fields)[Name][0]];
    readonly nativeKey: string;
  };
};

/** Where a host departs from the usual key: the key to try first, and how to read its value. */
export type FieldSources = {
  readonly [Name in FieldName]?: readonly [
    nativeKey: string,
    read?: (sent: unknown, envelope: JsonObject) => unknown,
  ];
};

function hasType(value: unknown, type: keyof FieldTypes): boolean {
  if (value === undefined || value === null) return false;
  return type === 'unknown' || (typeof value === type && !Array.isArray(value));
}

export function readPayload(envelope: JsonObject, sources: FieldSources): Payload {
  const byName: Record<string, FieldSources[FieldName]> = sources;
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, [type, usualKey]]) => {
      const [key = usualKey, read] = byName[name] ?? [];
      const value = read && key in envelope ? read(envelope[key], envelope) : envelope[key];
      if (hasType(value, type)) return [[name, { value, nativeKey: key }]];
      const usual = envelope[usualKey];
      return hasType(usual, type) ? [[name, { value: usual, nativeKey: usualKey }]] : [];
    }),
  );
}

/** The keys of `input` that only a plain payload spells so. */
export function canonicalSpellings(input: JsonObject): string[] {
  return Object.entries(fields).flatMap(([name, [, usualKey]]) =>
    name !== usualKey && name in input ? name : [],
  );
}

/** Why `input` is no plain payload, if it is not. */
export function plainPayloadFault(input: JsonObject): string | undefined {
  const types = new Map(Object.entries(fields).map(([name, [type]]) => [name, type]));
  for (const [name, value] of Object.entries(input)) {
    const type = types.get(name);
    if (!type) return `"${name}" is not a canonical field. To send a native envelope, name its host.`;
    if (value !== null && !hasType(value, type)) return `"${name}" must be a JSON ${type}.`;
  }
  return undefined;
}

/** No host sent a plain payload, so each field is its own key. */
export function readPlainPayload(input: JsonObject): Payload {
  return readPayload(input, Object.fromEntries(Object.keys(fields).map((name) => [name, [name]])));
}

export function plainPayload(payload: Payload): PlainPayload {
  return Object.fromEntries(Object.entries(payload).map(([name, { value }]) => [name, value]));
}
