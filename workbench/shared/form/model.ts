import { childPointer, isObject, member, objectOf, withMember } from '../../ui/json.ts';
import { inexactness, type Parsed, parseJson } from './parse-json.ts';
import { anyShape, type Shape } from './shape.ts';
import { canShow, variantIndex } from './values.ts';

/** A field inside an object or a list. */
interface Child {
  key: string | number;
  shape: Shape;
  value: unknown;
  required: boolean;
  /** An entry goes away when it is removed. A declared property only becomes absent. */
  isEntry: boolean;
}

/** Includes keys that the schema has since dropped: what is sent is never hidden. */
export function childrenOf(shape: Shape, value: unknown): Child[] {
  if (shape.kind === 'union')
    return childrenOf(shape.variants[variantIndex(shape, value)] ?? anyShape, value);
  const entry = { required: true, isEntry: true };
  if (shape.kind === 'array' && Array.isArray(value))
    return value.map((item, key) => ({ ...entry, key, shape: shape.item(key), value: item }));
  if (shape.kind !== 'object' || !isObject(value)) return [];
  const declared = new Set(shape.properties.map(({ name }) => name));
  const extra = shape.extra?.() ?? anyShape;
  return [
    ...shape.properties.map(({ name, required, shape: child }) => ({
      key: name,
      shape: child(),
      value: member(value, name),
      required,
      isEntry: false,
    })),
    ...Object.keys(value)
      .filter((key) => !declared.has(key))
      .map((key) => ({ ...entry, key, shape: extra, value: member(value, key) })),
  ];
}

/** The parent after one of its fields is edited. An entry that is emptied keeps its place, as null. */
export function withChild(parent: unknown, { key, isEntry }: Child, next: unknown): unknown {
  const value = isEntry ? (next ?? null) : next;
  if (Array.isArray(parent)) return parent.with(Number(key), value);
  return withMember(objectOf(parent), String(key), value);
}

/** What the text in a number's or a JSON box stands for. Blank text stands for no value. */
export function readText(shape: Shape, typed: string): Parsed {
  const text = typed.trim();
  if (text === '') return { value: undefined };
  if (shape.kind === 'json') return parseJson(text);
  const error = Number.isNaN(Number(text)) ? 'Enter a number.' : inexactness(text);
  return error === undefined ? { value: Number(text) } : { error };
}

/** What the schema plainly says against a value. It is advice: the value can still be sent. */
export function objection(shape: Shape, value: unknown): string | undefined {
  if (value === undefined || value === '' || (value === null && shape.nullable)) return undefined;
  const isUsualType =
    (shape.kind === 'string' && typeof value === 'string') ||
    (shape.kind === 'array' && Array.isArray(value)) ||
    (shape.kind === 'object' && isObject(value));
  if (shape.kind === 'union') return undefined;
  if (!isUsualType && !canShow(shape, value))
    return shape.kind === 'choice' ? 'Not one of the options.' : `Expected ${shape.kind}.`;
  if (shape.kind === 'integer' && !Number.isInteger(value)) return 'Expected a whole number.';
  const size = typeof value === 'string' ? [...value].length : Array.isArray(value) ? value.length : value;
  const broken = typeof size === 'number' && shape.limits?.find(({ allows }) => !allows(size));
  return broken ? `Expected ${broken.words}.` : undefined;
}

export interface FieldError {
  /** A JSON Pointer into the value. */
  pointer?: string;
  message: string;
}

/** The messages for a field: its own, and those of anything inside it that has no field. */
export function messagesAt(
  errors: readonly FieldError[],
  pointer: string,
  shape: Shape,
  value: unknown,
): string[] {
  const isWithin = (error: FieldError, place: string): boolean =>
    error.pointer === place || error.pointer?.startsWith(`${place}/`) === true;
  const inside = errors.filter((error) => isWithin(error, pointer));
  if (inside.length === 0) return [];
  const places = childrenOf(shape, value).map(({ key }) => childPointer(pointer, key));
  // A message begins with its field's path, which the field itself need not repeat.
  const path = `${pointer.slice(1) || 'input'}: `;
  const messages = inside
    .filter((error) => !places.some((place) => isWithin(error, place)))
    .map(({ message }) => (message.startsWith(path) ? message.slice(path.length) : message));
  return [...new Set(messages)];
}
