import type { Verdict } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';

/** A field of a hook's output, written with dots: `hookSpecificOutput.permissionDecision`. */
export type Field = string;
export type Test = (value: unknown) => boolean;
export type Conditions = Readonly<Record<Field, Test>>;

/** When every condition holds, the host has this effect, and takes each value from the field named. */
export interface Rule {
  readonly when?: Conditions;
  readonly effect?: Verdict['effect'];
  readonly reason?: Field;
  readonly context?: Field;
  readonly updatedInput?: Field;
  readonly replacedResult?: Field;
}

export interface EventRules {
  /** What exit code 2 does. Without this it is one more failure. */
  readonly exitTwo?: 'blocks' | 'blocks-with-stderr' | 'replaces-result';
  readonly plainTextIsContext?: boolean;
  /** Whether output that is not JSON counts as a failure. Otherwise it is context, or is discarded. */
  readonly refusesPlainText?: boolean;
  /** The fields that the host parses. A value that fails its test spoils the whole output. */
  readonly fields?: Conditions;
  /** Well-formed answers that make the host drop the whole output, and count the hook as failed. */
  readonly unsupported?: readonly Conditions[];
  /** Strongest first: the first rule to give an effect or a value keeps it. */
  readonly rules: readonly Rule[];
}

export interface VerdictTable {
  readonly events: Readonly<Record<string, EventRules>>;
  /** For the events that `events` does not name. */
  readonly otherEvents: EventRules;
  /** Fields that are honoured, but that only the user notices. */
  readonly quietFields: readonly Field[];
  readonly readsOutputOfFailedHook: boolean;
  readonly unknownFieldSpoilsOutput: boolean;
  readonly nullIsAbsent: boolean;
  readonly skipsByteOrderMark: boolean;
  /** Output that matches is taken for JSON, and is an error if it does not parse. */
  readonly looksLikeJson: RegExp;
  /** The names that `hookEventName` may hold besides that of the event that fired. */
  readonly otherEventNames: readonly string[];
}

export const anything: Test = () => true;
export const absent: Test = (value) => value === undefined;
export const present: Test = (value) => value !== undefined;
export const flag: Test = (value) => typeof value === 'boolean';
export const text: Test = (value) => typeof value === 'string';
export const words: Test = (value) => typeof value === 'string' && value.trim() !== '';
export const object: Test = isObject;

export function oneOf(...values: readonly unknown[]): Test {
  return (value) => values.includes(value);
}

export function not(test: Test): Test {
  return (value) => !test(value);
}
