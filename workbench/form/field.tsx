import { Plus, X } from 'lucide-react';
import { createContext, type ReactNode, use, useId, useState } from 'react';
import type { Diagnostic, JsonObject } from '../../client/browser.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { absentLabel, ChoiceControl, type ControlProps, ParsedControl, TextControl } from './controls.tsx';
import { childPointer, isObject, member, withMember } from './json.ts';
import { anyShape, type Shape, type ShapeOf } from './shape.ts';
import { blankValue, canShow, variantIndex, variantLabel } from './values.ts';
import './field.css';

/** The diagnostics that fields pick theirs from, by `pointer`. */
export const InputDiagnostics = createContext<readonly Diagnostic[]>([]);

type Placed<Of extends Shape = Shape> = ControlProps<Of> & { name: string; pointer: string };

interface FieldProps extends Omit<Placed, 'element'> {
  /** For an item of a list or a map, which goes away instead of becoming absent. */
  onRemove?: () => void;
}

/** A message begins with its field's path, which the field itself need not repeat. */
function withoutPath(message: string, pointer: string): string {
  const path = `${pointer.slice(1)}: `;
  return message.startsWith(path) ? message.slice(path.length) : message;
}

export function Field({ onRemove, ...props }: FieldProps): ReactNode {
  const { name, pointer, value, required, onChange } = props;
  const id = useId();
  // Once a value needs the JSON control it keeps it, so that the control does not change under the cursor.
  const [wasMisfit, setWasMisfit] = useState(false);
  const isMisfit = !canShow(props.shape, value) && !(value === null && onRemove);
  if (isMisfit && !wasMisfit) setWasMisfit(true);
  const shape = isMisfit || wasMisfit ? anyShape : props.shape;
  const isGroup = shape.kind === 'object' || shape.kind === 'array' || shape.kind === 'union';
  const errors = use(InputDiagnostics).filter(
    (error) =>
      error.pointer === pointer || (shape.kind === 'json' && error.pointer?.startsWith(`${pointer}/`)),
  );
  const element = {
    id,
    'aria-describedby': `${id}-notes`,
    'aria-invalid': errors.length > 0,
    'aria-required': required,
  };
  const isRoot = pointer === '';
  const group = isGroup && !isRoot ? { role: 'group', 'aria-label': name } : {};
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears focus leave the control inside
    <div className="field" data-root={isRoot || undefined} {...group} onBlur={() => setWasMisfit(false)}>
      {!isRoot && (
        <div className="field-head">
          <label htmlFor={id} className="truncate">
            {name}
          </label>
          <span className="field-hint truncate">
            {props.shape.hint}
            {required && !onRemove && ' · required'}
          </span>
          {shape.nullable && (
            <Button
              variant="quiet"
              aria-label={`Set ${name} to null`}
              aria-pressed={value === null}
              onClick={() => onChange(value === null ? undefined : null)}
            >
              null
            </Button>
          )}
          {(onRemove || (!required && value !== undefined)) && (
            <IconButton
              icon={X}
              label={`${onRemove ? 'Remove' : 'Unset'} ${name}`}
              onClick={onRemove ?? (() => onChange(undefined))}
            />
          )}
        </div>
      )}
      <Control {...props} shape={shape} element={element} />
      <div id={`${id}-notes`} className="field-notes">
        {[...new Set(errors.map((error) => withoutPath(error.message, pointer)))].map((message) => (
          <p key={message} className="field-error">
            {message}
          </p>
        ))}
        {!isRoot && (props.shape.description ?? props.shape.title) && (
          <p>{props.shape.description ?? props.shape.title}</p>
        )}
      </div>
    </div>
  );
}

function Control(props: Placed): ReactNode {
  const { shape, value, name, onChange } = props;
  switch (shape.kind) {
    case 'string':
      return <TextControl {...props} />;
    case 'choice':
      return <ChoiceControl {...props} shape={shape} />;
    case 'union':
      return <Variants {...props} shape={shape} />;
    case 'array':
      return <Items {...props} shape={shape} />;
    case 'object':
      if (isObject(value)) return <Members {...props} shape={shape} value={value} />;
      return (
        <Button icon={Plus} aria-label={`Set ${name}`} onClick={() => onChange(blankValue(shape) ?? {})}>
          Set
        </Button>
      );
    default:
      return <ParsedControl {...props} />;
  }
}

function Members({
  shape,
  value,
  name,
  pointer,
  onChange,
}: Placed<ShapeOf<'object'>> & { value: JsonObject }): ReactNode {
  const [newKey, setNewKey] = useState('');
  const extra = shape.extra?.();
  const declared = new Set(shape.properties.map((property) => property.name));
  const set = (key: string, next: unknown): void => onChange(withMember(value, key, next));
  const place = (key: string): Pick<FieldProps, 'name' | 'pointer' | 'value'> => ({
    name: key,
    pointer: childPointer(pointer, key),
    value: member(value, key),
  });
  return (
    <div className="field-children">
      {shape.properties.map(({ name: key, required, shape: child }) => (
        <Field
          key={key}
          {...place(key)}
          shape={child()}
          required={required}
          onChange={(next) => set(key, next)}
        />
      ))}
      {/* Also keys that the schema has since dropped: what is sent is never hidden. */}
      {Object.keys(value)
        .filter((key) => !declared.has(key))
        .map((key) => (
          <Field
            key={key}
            {...place(key)}
            shape={extra ?? anyShape}
            required
            onChange={(next) => set(key, next ?? null)}
            onRemove={() => set(key, undefined)}
          />
        ))}
      {extra && (
        <div className="field-new-key">
          <input
            aria-label={`New key in ${name}`}
            placeholder="Key"
            value={newKey}
            onChange={({ target }) => setNewKey(target.value)}
          />
          <Button
            icon={Plus}
            aria-label={`Add to ${name}`}
            disabled={newKey === '' || member(value, newKey) !== undefined}
            onClick={() => {
              set(newKey, blankValue(extra));
              setNewKey('');
            }}
          >
            Add
          </Button>
        </div>
      )}
    </div>
  );
}

function Items({ shape, value, name, pointer, onChange }: Placed<ShapeOf<'array'>>): ReactNode {
  const items: unknown[] = Array.isArray(value) ? value : [];
  return (
    <div className={items.length > 0 ? 'field-children' : undefined}>
      {items.map((item, index) => (
        <Field
          key={childPointer(pointer, index)}
          name={`${name}[${index}]`}
          pointer={childPointer(pointer, index)}
          shape={shape.item(index)}
          value={item}
          required
          onChange={(next) => onChange(items.with(index, next ?? null))}
          onRemove={() => onChange(items.toSpliced(index, 1))}
        />
      ))}
      {items.length < shape.maxItems && (
        <Button
          icon={Plus}
          aria-label={`Add to ${name}`}
          onClick={() => onChange([...items, blankValue(shape.item(items.length))])}
        >
          Add item
        </Button>
      )}
    </div>
  );
}

function Variants(props: Placed<ShapeOf<'union'>>): ReactNode {
  const { shape, value, name, onChange } = props;
  const [picked, setPicked] = useState(-1);
  const index = value === undefined || value === null ? picked : variantIndex(shape, value, picked);
  const variant = shape.variants[index];
  function change(next: number, nextValue: unknown): void {
    // Remembered, so that an emptied text or number keeps its control under the cursor.
    setPicked(next);
    onChange(nextValue);
  }
  function pick(next: number): void {
    const chosen = shape.variants[next];
    change(next, chosen && blankValue(chosen));
  }
  return (
    <>
      <select
        aria-label={`Type of ${name}`}
        value={index}
        data-absent={!variant}
        onChange={({ target }) => pick(Number(target.value))}
      >
        <option value={-1}>{absentLabel({ ...props, value: variant ? undefined : value })}</option>
        {shape.variants.map(variantLabel).map((label, position) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two variants may have one label
          <option key={position} value={position}>
            {label}
          </option>
        ))}
      </select>
      {variant && <Control {...props} key={index} shape={variant} onChange={(next) => change(index, next)} />}
    </>
  );
}
