import { type ReactNode, useMemo } from 'react';
import type { JsonObject } from '../../../client/browser.ts';
import { Field } from './field.tsx';
import { FormState, type TypedTexts, useTypedTexts } from './form-state.ts';
import type { FieldError } from './model.ts';
import { shapeOf } from './shape.ts';

interface SchemaFormProps {
  schema: JsonObject;
  value: unknown;
  onChange: (value: unknown) => void;
  errors?: readonly FieldError[];
  /** For a page that unmounts the form, and wants unfinished text back afterwards. */
  texts?: TypedTexts;
}

/** Fields for any JSON Schema. Inside a `<form>`, text that is not yet a value fails `reportValidity()`. */
export function SchemaForm({ schema, value, onChange, errors = [], texts }: SchemaFormProps): ReactNode {
  const shape = useMemo(() => shapeOf(schema, schema), [schema]);
  const ownTexts = useTypedTexts();
  const shown = value === undefined && shape.kind === 'object' ? {} : value;
  return (
    <FormState value={{ errors, texts: texts ?? ownTexts }}>
      <Field name="input" pointer="" required shape={shape} value={shown} onChange={onChange} />
    </FormState>
  );
}
