import { scryptSync } from 'node:crypto';
import type { EvalHidden } from '../../generated/types.ts';
import { sha256 } from '../files/digest.ts';
import { credentialShapes } from '../files/secrets.ts';
import { isObject } from '../runtime/document/json.ts';

export const hiddenMark = '[hidden]';

/** No credential that is known by its shape is longer. */
const longestShape = 20_000;

const { 'a private key': keyStart, ...tokens } = credentialShapes;
const shapes = [
  String.raw`(?=${keyStart?.source})(?:[\s\S]{0,${longestShape}}?-----END [A-Z ]{0,50}-----|[\w+/=\s\\-]{0,${longestShape}})`,
  ...Object.values(tokens).map(({ source }) => source),
  String.raw`(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]+\.[\w-]+`,
  String.raw`(?<=\bBearer )(?=[\w.~+/-]*\d)[\w.~+/-]{20,}=*`,
  // In JSON, a token at the start of a line follows the letter of an escape.
].map((shape) => shape.replace(/^(\\b|\(\?<!\[\\w-\]\))/, String.raw`(?:$1|(?<=\\[nrt]))`));

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** A value as programs print it. Files are searched as Latin-1, which gives every byte back as it was. */
function spellingsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  const written = [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(bytes.toString())];
  return [
    ...written,
    ...written.map((text) => Buffer.from(text).toString('latin1')),
    bytes.toString('base64'),
  ];
}

/** What is left of a token when all that is secret in it is gone: its issuer's prefix, and its length. */
function formOf(token: string): string | undefined {
  if (token.startsWith('-----')) return undefined;
  const [prefix = ''] =
    /^(?:(?:gh.|github_pat|glpat|[sr]k|xox.|npm|hf|GOCSPX)[-_](?:(?:ant|proj|live)[-_])?|A[KS]IA|AIza|eyJ)/.exec(
      token,
    ) ?? [];
  return prefix + token.slice(prefix.length).replace(/[A-Za-z\d]/g, '*');
}

const quickCheck = (token: string): string => sha256(token).slice(0, 8);

/** Changes each text of a JSON value, keys too, always in the same order. */
function mapText<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (_, item: unknown) => {
    if (typeof item === 'string') return change(item);
    return isObject(item)
      ? Object.fromEntries(Object.entries(item).map(([key, inner]) => [change(key), inner]))
      : item;
  });
}

/**
 * Hides credentials from evidence, and gives them back to a grader. Beside each `[hidden]`, evidence keeps a note
 * by which the credential is known again where it is still at hand.
 */
export class Mask {
  readonly #known = new Map<string, string | undefined>();
  readonly #sources: () => Iterable<Buffer>;
  #patterns?: { all: RegExp; known: RegExp };
  #inSources?: Map<string, string>;

  /** `sources` are the files in which a token that was hidden for its shape may be found again. */
  constructor(secrets: Iterable<string>, sources: () => Iterable<Buffer> = () => []) {
    this.#sources = sources;
    this.add(secrets);
  }

  add(secrets: Iterable<string>): void {
    for (const spelling of [...secrets].flatMap(spellingsOf).filter((each) => !this.#known.has(each))) {
      this.#known.set(spelling, undefined);
      this.#patterns = undefined;
    }
  }

  /** For what is only read, such as a message. */
  text(text: string): string {
    return text.replace(this.#pattern('all'), hiddenMark);
  }

  /** The same for every text in a JSON value. */
  json<Value>(value: Value): Value {
    return mapText(value, (text) => this.text(text));
  }

  /** Shortens a text and says so. It leaves no half of a credential, which nothing would know again. */
  cut(text: string, length: number, sign = '[cut short]'): string {
    if (text.length <= length) return text;
    const found = [...text.slice(0, length + longestShape).matchAll(this.#pattern('all'))];
    const split = found.find(({ 0: secret, index }) => index < length && index + secret.length > length);
    return `${text.slice(0, split?.index ?? length)}${sign}`;
  }

  hide<Value>(value: Value): { value: Value; hidden?: EvalHidden[] } {
    const hidden: EvalHidden[] = [];
    const masked = mapText(value, (text) => this.#hide(text, hidden, 'all'));
    return { value: masked, hidden: hidden.length > 0 ? hidden : undefined };
  }

  /** Installed packages are full of made-up keys, so there only those that are known count. */
  hideBytes(content: Buffer, which: 'all' | 'known' = 'all'): { content: Buffer; hidden?: EvalHidden[] } {
    const hidden: EvalHidden[] = [];
    const masked = this.#hide(content.toString('latin1'), hidden, which);
    return hidden.some(({ check }) => check)
      ? { content: Buffer.from(masked, 'latin1'), hidden }
      : { content };
  }

  /** Undefined when a credential is no longer at hand. */
  reveal<Value>(value: Value, hidden: readonly EvalHidden[] = []): Value | undefined {
    const revealer = this.#revealer(hidden);
    return revealer && mapText(value, revealer);
  }

  revealBytes(content: Buffer, hidden: readonly EvalHidden[] = []): Buffer | undefined {
    if (hidden.length === 0) return content;
    const text = this.#revealer(hidden)?.(content.toString('latin1'));
    return text === undefined ? undefined : Buffer.from(text, 'latin1');
  }

  #pattern(which: 'all' | 'known'): RegExp {
    if (!this.#patterns) {
      const known = [...this.#known.keys(), hiddenMark].sort((a, b) => b.length - a.length).map(literal);
      this.#patterns = {
        known: new RegExp(known.join('|'), 'g'),
        all: new RegExp([...known, ...shapes].join('|'), 'g'),
      };
    }
    return this.#patterns[which];
  }

  #hide(text: string, hidden: EvalHidden[], which: 'all' | 'known'): string {
    return text.replace(this.#pattern(which), (found) => {
      if (found === hiddenMark) hidden.push({});
      else if (this.#known.has(found)) hidden.push({ check: this.#slowCheck(found) });
      else hidden.push({ check: quickCheck(found), form: formOf(found) });
      return hiddenMark;
    });
  }

  /** A password can be guessed, so its check is slow to make, and too short to confirm a guess among many. */
  #slowCheck(secret: string): string {
    const check =
      this.#known.get(secret) ?? scryptSync(secret, 'agent-bundle', 3, { N: 2 ** 12 }).toString('hex');
    this.#known.set(secret, check);
    return check;
  }

  #find({ check, form }: EvalHidden): string | undefined {
    if (!check) return hiddenMark;
    if (check.length < 8) return [...this.#known.keys()].find((secret) => this.#slowCheck(secret) === check);
    this.#inSources ??= new Map(
      [...this.#sources()]
        .flatMap((content) => content.toString('latin1').match(this.#pattern('all')) ?? [])
        .map((token) => [quickCheck(token), token]),
    );
    // A grader that has never been given a token can tell only its form.
    return this.#inSources.get(check) ?? form?.replaceAll('*', '0');
  }

  #revealer(hidden: readonly EvalHidden[]): ((text: string) => string) | undefined {
    const secrets = hidden.map((note) => this.#find(note));
    if (secrets.includes(undefined)) return undefined;
    let next = 0;
    return (text) => text.replaceAll(hiddenMark, () => secrets[next++] ?? hiddenMark);
  }
}
