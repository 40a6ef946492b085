import type { PluginDocument } from '../../../generated/types.ts';
import type { Fields } from '../../base/json.ts';
import type { DocumentReading } from '../../hosts/contract/documents.ts';
import { variable } from '../../hosts/shared/mcp-document.ts';
import { optionKeysIn } from '../layout/user-options.ts';

/** A document, and how the host that it was written for reads it. */
export interface Written {
  readonly kind: PluginDocument['kind'];
  readonly fields: Readonly<Fields>;
  readonly body: string;
  readonly reading: DocumentReading;
}

/** Something that one host does for a document, and another does not. */
export interface Loss {
  /** A noun phrase. */
  readonly what: string;
  /** A sentence that has the model make up for it. */
  readonly note?: string;
  /** Whether it may have been refusing calls. */
  readonly mayGuard?: boolean;
  /** Whether the model gets tools that the author meant it not to have. */
  readonly limitsTools?: boolean;
}

const code = (text: string): string => `\`${text}\``;

export function isUserOnly({ fields, reading: { roles } }: Written): boolean {
  return roles?.userOnly !== undefined && String(fields[roles.userOnly]).toLowerCase() === 'true';
}

/** The variables for a folder that the body names, as they are written. */
export function foldersIn({ body, reading }: Written): string[] {
  return Object.keys(reading.folders ?? {})
    .map(variable)
    .filter((each) => body.includes(each));
}

function argumentLosses({ body, fields, reading }: Written): Loss[] {
  const { allArguments, numberedArgument, roles } = reading;
  const [all, numbered] = [allArguments, numberedArgument].map((each) => each && body.match(each)?.[0]);
  const hint = roles?.argumentHint && fields[roles.argumentHint];
  const form = hint ? ` Its usual form is: ${[hint].flat().join(' ')}` : '';
  return [
    all && { what: all, note: `${code(all)} stands for what the user wrote with the request.${form}` },
    numbered && {
      what: 'positional arguments',
      note: `Where the text takes a numbered argument such as ${code(numbered)}, use that word of the user's request.`,
    },
  ].flatMap((loss) => loss || []);
}

function bodyLosses(written: Written): Loss[] {
  const { body, reading } = written;
  return [
    ...argumentLosses(written),
    (reading.inline?.commandsIn(body).length ?? 0) > 0 && {
      what: 'inline `!` commands',
      note: 'Where the text says "the output of" in brackets, run that command first, and use its output.',
    },
    reading.includedFile?.test(body) === true && {
      what: '`@` files',
      note: 'A file whose path follows `@` has not been read. Read it first.',
    },
    ...[...foldersIn(written), ...optionKeysIn(body).map((key) => variable(`user_config.${key}`))].map(
      (what) => ({ what }),
    ),
  ].flatMap((loss) => loss || []);
}

function fieldLosses({ kind, fields, reading }: Written): Loss[] {
  const { keys, ignored = [], tools = {}, hooks, roles = {} } = reading;
  const { userOnly, whenToUse, argumentHint, separate = [], looks = [] } = roles;
  const idle = ['name', 'description', userOnly, whenToUse, argumentHint, ...looks, ...ignored];
  const set = keys.filter(
    (key) => !idle.includes(key) && (fields[key] ?? '') !== '' && fields[key] !== 'inherit',
  );
  const isSeparate = kind === 'agent' || set.some((key) => separate.includes(key));
  // A list of approved tools takes no other away, but a command's author often writes it as a limit.
  const meantAsLimit = kind === 'command' ? tools.approved : undefined;
  const lossOf = (key: string): Loss =>
    key === tools.only || key === tools.denied
      ? { what: `the limit of ${code(key)}`, limitsTools: true }
      : { what: code(key), mayGuard: key === hooks, limitsTools: key === meantAsLimit };
  return [
    ...set.filter((key) => !separate.includes(key)).map(lossOf),
    ...(isSeparate ? [{ what: 'a separate context' }] : []),
  ];
}

/** What a host loses that gives its model a skill's text as it is. `keepsUserOnly`: it can keep the model from calling one. */
export function lossesOf(written: Written, keepsUserOnly: boolean): Loss[] {
  const isOpened = isUserOnly(written) && !keepsUserOnly;
  return [
    ...bodyLosses(written),
    ...fieldLosses(written),
    ...(isOpened ? [{ what: 'the rule that only the user may call it' }] : []),
  ];
}

export function listLosses(losses: readonly Loss[]): string {
  return new Intl.ListFormat('en-GB').format(losses.map(({ what }) => what));
}
