/** A cursor over a module's text, which steps over what holds no code. No step reads anything twice. */
export class SyntaxText {
  /** Where the last mark began. */
  start = 0;
  /** Whether a line ended between the last token and the one before it. */
  isOnNewLine = false;
  readonly #text: string;
  #offset = 0;
  #closedTags: Set<string | undefined> | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** The next word, number, `.member`, operator, bracket or quote. Empty at the end. */
  token(): string {
    this.isOnNewLine = false;
    for (;;) {
      const from = this.#offset;
      const mark = this.find(token);
      for (let at = from; at < this.start; at++) if (this.#text[at] === '\n') this.isOnNewLine = true;
      if (!isComment(mark)) return mark;
      this.isOnNewLine ||= mark.includes('\n');
    }
  }

  /** The next match that is not an escape. One pattern for a whole long string would overflow its stack. */
  find(pattern: RegExp): string {
    for (;;) {
      pattern.lastIndex = this.#offset;
      const found = pattern.exec(this.#text);
      this.start = found?.index ?? this.#text.length;
      const mark = found?.[0] ?? '';
      this.#offset = this.start + mark.length;
      if (mark[0] !== '\\') return mark;
    }
  }

  /** Takes back all of the last mark but its first character. */
  shorten(): void {
    this.#offset = this.start + 1;
  }

  ahead(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.#offset;
    return sticky.exec(this.#text);
  }

  skipString(quote: string): void {
    this.find(quote === '"' ? /\\\r?[\s\S]|["\n]/g : /\\\r?[\s\S]|['\n]/g);
  }

  skipRegExp(): void {
    this.shorten();
    while (this.find(/\\.|[/[\n]/g) === '[') if (this.find(/\\.|[\]\n]/g) !== ']') return;
  }

  /** After a `<` in TSX. Only a `</T>` tells `<T>(a) => b` from an element whose text starts with a bracket. */
  isAtTypeParameters(): boolean {
    const [, name, next] = this.ahead(/\s*(?:const\s+)?([\w$]+)\s*(,|=|extends\s|>\s*\()/y) ?? [];
    if (!next?.startsWith('>')) return next !== undefined;
    this.#closedTags ??= new Set(Array.from(this.#text.matchAll(/<\/([\w$]+)/g), ([, tag]) => tag));
    return !this.#closedTags.has(name);
  }
}

export const comment = String.raw`\/\/.*|\/\*[\s\S]*?(?:\*\/|$)`;
const isComment = (mark: string): boolean => /^(?:\/[/*]|#!)/.test(mark);

const word = String.raw`[\w$#@\xaa-\u1fff\u2070-\ufefe]+`;
const operator = String.raw`\.\.\.|\?\.(?!\d)|=>|\+\+|--|[=!]==?|(?:\*\*|<<|>>>?|&&|\|\||\?\?|[-+*/%&|^<>])=?`;
const token = new RegExp(
  String.raw`${comment}|^#!.*|\.?\d[\w.]*|(?:\??\.)?${word}|${operator}|[()[\]{}"'\x60,;:?=!~.]`,
  'g',
);
