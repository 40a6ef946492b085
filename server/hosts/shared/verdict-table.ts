import { isObject } from '../../base/json.ts';
import type { Test } from '../contract/hooks.ts';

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
