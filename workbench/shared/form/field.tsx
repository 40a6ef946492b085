import { Plus, X } from 'lucide-react';
import { type ReactNode, use, useId, useState } from 'react';
import type { JsonObject } from '../../../client/browser.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { childPointer, isObject, listOf, member, withMember } from '../../ui/json.ts';
import { Select } from '../../ui/select.tsx';
import {
  absentLabel,
  byPosition,
  ChoiceControl,
  type ControlProps,
  ParsedControl,
  TextControl,
} from './controls.tsx';
import { FormState } from './form-state.ts';
import { childrenOf, messagesAt, objection, withChild } from './model.ts';
import { anyShape, type Shape, type ShapeOf } from './shape.ts';
import { blankValue, canShow, variantIndex, variantLabel, variantValue } from './values.ts';
import './field.css';

interface FieldProps extends Omit<ControlProps, 'element'> {
  /** An item of a list or a map, which cannot be absent. */
  isEntry?: boolean;
  onRemove?: () => void;
}

function FieldHead(props: FieldProps & { id: string }): ReactNode {
  const { id, isEntry, onRemove, name, pointer, shape, value, required, onChange } = props;
  const { texts } = use(FormState);
  const [beforeNull, setBeforeNull] = useState<unknown>();
  function replace(next: unknown): void {
    texts.drop(pointer);
    onChange(next);
  }
  function toggleNull(): void {
    setBeforeNull(value);
    replace(value === null ? (beforeNull ?? (isEntry ? blankValue(shape) : undefined)) : null);
  }
  return (
    <div className="row field-head">
      <label htmlFor={id} className="truncate" title={name}>
        {name || '""'}
      </label>
      <span className="muted field-hint truncate" title={shape.hint}>
        {shape.hint}
        {required && !isEntry && ' · required'}
      </span>
      {shape.nullable && (
        <Button
          variant="quiet"
          aria-label={`Set ${name} to null`}
          aria-pressed={value === null}
          onClick={toggleNull}
        >
          null
        </Button>
      )}
      {onRemove && <IconButton icon={X} label={`Remove ${name}`} onClick={onRemove} />}
      {!required && value !== undefined && (
        <IconButton icon={X} label={`Unset ${name}`} onClick={() => replace(undefined)} />
      )}
    </div>
  );
}

/** Pydantic titles every field with its own name, which says nothing new. */
function noteOf(name: string, { description, title }: Shape): string | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const named = title && letters(title) !== letters(name) ? title : undefined;
  return named && description ? `${named}: ${description}` : (description ?? named);
}

export function Field(props: FieldProps): ReactNode {
  const { name, pointer, value, required, isEntry } = props;
  const id = useId();
  const { errors, texts } = use(FormState);
  const typed = texts.at(pointer, value);
  const { kind } = props.shape;
  const takesText = kind === 'number' || kind === 'integer' || kind === 'union';
  const isEmptied = value === null && isEntry && takesText;
  // Once a value needs the JSON control it keeps it, so that the control does not change under the cursor.
  const [wasMisfit, setWasMisfit] = useState(false);
  const isMisfit = (!canShow(props.shape, value) && !isEmptied) || (typed?.error !== undefined && !takesText);
  if (isMisfit && !wasMisfit) setWasMisfit(true);
  const shape = isMisfit || wasMisfit ? anyShape : props.shape;
  const judged = messagesAt(errors, pointer, shape, value);
  const advice = typed?.error ? undefined : objection(props.shape, value);
  const messages = judged.length === 0 && advice ? [advice] : judged;
  const isRoot = pointer === '';
  const element = {
    id,
    'aria-label': isRoot ? name : undefined,
    'aria-describedby': `${id}-notes`,
    'aria-invalid': messages.length > 0,
    'aria-required': required,
  };
  const isGroup = shape.kind === 'object' || shape.kind === 'array' || shape.kind === 'union';
  const group =
    isGroup && !isRoot ? { role: 'group', 'aria-label': name, 'aria-describedby': `${id}-notes` } : {};
  const note = !isRoot && noteOf(name, props.shape);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears focus leave the control inside
    <div
      className="stack field"
      data-root={isRoot || undefined}
      {...group}
      onBlur={() => setWasMisfit(false)}
    >
      {!isRoot && <FieldHead {...props} id={id} />}
      <Control {...props} shape={shape} element={element} />
      <div id={`${id}-notes`} className="field-notes">
        {messages.map((message) => (
          <p key={message} className="field-error">
            {message}
          </p>
        ))}
        {note && <p>{note}</p>}
      </div>
    </div>
  );
}

function Control(props: ControlProps): ReactNode {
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
}: ControlProps<ShapeOf<'object'>> & { value: JsonObject }): ReactNode {
  const { texts } = use(FormState);
  const [newKey, setNewKey] = useState('');
  const canAdd = newKey !== '' && member(value, newKey) === undefined;
  function add(): void {
    if (!canAdd || !shape.extra) return;
    onChange(withMember(value, newKey, blankValue(shape.extra())));
    setNewKey('');
  }
  function remove(key: string): void {
    texts.drop(childPointer(pointer, key));
    onChange(withMember(value, key, undefined));
  }
  return (
    <div className="field-children">
      {childrenOf(shape, value).map((child) => {
        const { key, ...field } = child;
        return (
          <Field
            key={key}
            {...field}
            name={String(key)}
            pointer={childPointer(pointer, key)}
            onChange={(next) => onChange(withChild(value, child, next))}
            onRemove={child.isEntry ? () => remove(String(key)) : undefined}
          />
        );
      })}
      {shape.extra && (
        <div className="row field-new-key">
          <input
            aria-label={`New key in ${name}`}
            placeholder="Key"
            value={newKey}
            onChange={({ target }) => setNewKey(target.value)}
            onKeyDown={({ key }) => key === 'Enter' && add()}
          />
          <Button icon={Plus} aria-label={`Add to ${name}`} disabled={!canAdd} onClick={add}>
            Add
          </Button>
        </div>
      )}
    </div>
  );
}

function Items({ shape, value, name, pointer, onChange }: ControlProps<ShapeOf<'array'>>): ReactNode {
  const { texts } = use(FormState);
  const items = listOf(value);
  // The rows are made anew after a removal, so that none inherits what its neighbour remembered.
  const [removals, setRemovals] = useState(0);
  function remove(index: number): void {
    texts.drop(childPointer(pointer, index), true);
    setRemovals(removals + 1);
    onChange(items.toSpliced(index, 1));
  }
  return (
    <div className={items.length > 0 ? 'field-children' : undefined}>
      {childrenOf(shape, items).map((child, index) => {
        const { key, ...field } = child;
        // Taking one from the middle of a tuple would move the rest into places of other types.
        const canRemove = index >= shape.tupleLength || index === items.length - 1;
        return (
          <Field
            key={`${removals}:${key}`}
            {...field}
            name={`${name}[${key}]`}
            pointer={childPointer(pointer, key)}
            onChange={(next) => onChange(withChild(items, child, next))}
            onRemove={canRemove ? () => remove(index) : undefined}
          />
        );
      })}
      {items.length < shape.maxItems && (
        <Button
          icon={Plus}
          aria-label={`Add to ${name}`}
          onClick={() => onChange([...items, blankValue(shape.item(items.length))])}
        >
          Add
        </Button>
      )}
    </div>
  );
}

function Variants(props: ControlProps<ShapeOf<'union'>>): ReactNode {
  const { shape, value, name, pointer, onChange } = props;
  const { texts } = use(FormState);
  const [picked, setPicked] = useState(-1);
  // What each variant held when the reader left it.
  const [left, setLeft] = useState<ReadonlyMap<number, unknown>>(new Map());
  const index = value === undefined || value === null ? picked : variantIndex(shape, value, picked);
  const variant = shape.variants[index];
  const absent = absentLabel({ ...props, value: variant ? undefined : value });
  function change(next: number, nextValue: unknown): void {
    // Remembered, so that an emptied text or number keeps its control under the cursor.
    setPicked(next);
    onChange(nextValue);
  }
  function pick(next: number): void {
    const chosen = shape.variants[next];
    const earlier = left.get(next) ?? undefined;
    setLeft(new Map(left).set(index, value));
    texts.drop(pointer);
    change(
      next,
      chosen && (earlier !== undefined && canShow(chosen, earlier) ? earlier : variantValue(chosen, value)),
    );
  }
  return (
    <>
      <Select
        aria-label={`Type of ${name}`}
        aria-invalid={props.element['aria-invalid']}
        options={byPosition(absent, shape.variants.map(variantLabel))}
        value={index}
        data-absent={!variant}
        onChange={pick}
      />
      {variant && <Control {...props} key={index} shape={variant} onChange={(next) => change(index, next)} />}
    </>
  );
}
