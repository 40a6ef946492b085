import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { locateOffset } from '../../../base/diagnostics/location.ts';
import { type Rank, ranks, SyntaxHeight } from './syntax-height.ts';
import { comment, SyntaxText } from './syntax-text.ts';

/** The bundler's threads have the smallest stacks, and they bear 1,500 levels of every kind. */
const maxDepth = 1000;

const spelled = (words: string): string[] => words.split(' ');
const ranked = (rank: Rank, words: string): [string, Rank][] => spelled(words).map((word) => [word, rank]);
const infixWords = 'in instanceof as satisfies extends';
const operators = new Map([
  ...ranked(ranks.statement, 'if for while do with'),
  ...ranked(ranks.assignment, '? => yield = += -= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??='),
  ...ranked(ranks.logical, '&& || ??'),
  ...ranked(ranks.binary, `+ - * / % ** << >> >>> & | ^ < > <= >= == != === !== ${infixWords}`),
  ...ranked(ranks.prefix, '~ new typeof void delete await keyof readonly function class'),
]);
/** These go on with a statement that could have ended before them. */
const continuations = new Set(spelled(`else catch finally ${infixWords}`));
const beforeOperand = new Set(spelled('return throw case default of else ...'));
const inTag = new RegExp(`${comment}|/>|=\\s*<|["'{<>.]`, 'g');

interface Frame {
  readonly opener: '(' | '[' | '{' | '<' | 'head' | 'cast' | 'template' | 'tag' | 'children';
  readonly tree: SyntaxHeight;
  /** The levels outside it. */
  readonly base: number;
  readonly isInType: boolean;
  /** Whether the statement that is being read declares a type. */
  isType: boolean;
  /** Each `?` adds one, and each `:` takes one. */
  colons: number;
}

function createFrame(opener: Frame['opener'], base: number, isType: boolean): Frame {
  return { opener, tree: new SyntaxHeight(), base, isInType: isType, isType, colons: 0 };
}

/** Estimates the depth of a module's syntax tree from its tokens, in one pass and with no recursion. */
class DepthScan {
  readonly #text: SyntaxText;
  readonly #hasTypes: boolean;
  readonly #hasJsx: boolean;
  readonly #outer: Frame[] = [];
  #frame = createFrame('{', 0, false);
  #previous = '';
  #isAfterOperand = false;
  /** Whether the end of the line would end the statement. */
  #mayEnd = false;

  constructor(path: string, text: string) {
    this.#text = new SyntaxText(text);
    this.#hasTypes = /\.[cm]?tsx?$/i.test(path);
    this.#hasJsx = !/\.[cm]?ts$/i.test(path);
  }

  /** Where the module first gets too deep. */
  findExcess(): number | undefined {
    while (this.#step()) if (this.#frame.base + this.#frame.tree.height > maxDepth) return this.#text.start;
    return undefined;
  }

  #step(): string {
    const { opener } = this.#frame;
    if (opener === 'template') return this.#inTemplate();
    if (opener === 'tag') return this.#inTag();
    if (opener === 'children') return this.#inChildren();
    const token = this.#text.token();
    if (this.#startsStatement(token)) this.#endStatement();
    this.#inCode(token);
    this.#previous = token;
    return token;
  }

  #inTemplate(): string {
    const mark = this.#text.find(/\\[\s\S]|`|\$\{/g);
    if (mark === '`') this.#close();
    else this.#open('{');
    this.#previous = mark;
    return mark;
  }

  #inTag(): string {
    const mark = this.#text.find(inTag);
    if (mark === '"' || mark === "'") this.#text.find(mark === '"' ? /"/g : /'/g);
    else if (mark === '{' || mark === '<') this.#open(mark);
    else if (mark === '.') this.#frame.tree.suffix();
    else if (mark === '/>') this.#close();
    else if (mark === '>') this.#frame = { ...this.#frame, opener: 'children' };
    else if (mark[0] === '=') this.#open('tag');
    this.#previous = mark;
    return mark;
  }

  #inChildren(): string {
    const mark = this.#text.find(/\{|<\/[^>]*>?|</g);
    if (mark.length > 1) this.#close();
    else this.#open(mark === '{' ? mark : 'tag');
    return mark;
  }

  #startsStatement(token: string): boolean {
    if (continuations.has(token)) return false;
    if (this.#previous === ';' || token === 'case') return true;
    const isApart = this.#previous === '}' || (this.#mayEnd && this.#text.isOnNewLine);
    return isApart && /^(?:[\w$#@"'{!~\xaa-\uffff](?!=)|\+\+|--)/.test(token);
  }

  #inCode(token: string): void {
    const { tree } = this.#frame;
    const isAfterOperand = this.#isAfterOperand;
    if (token === '(' || token === '[' || token === '`') {
      if (isAfterOperand) tree.suffix();
      const isHead = token === '(' && operators.get(this.#previous) === ranks.statement;
      this.#open(isHead ? 'head' : token === '`' ? 'template' : token);
    } else if (token === '{') this.#open(token);
    else if (token === ')' || token === ']' || token === '}') {
      this.#leaveAngles();
      this.#close();
    } else if (token === '"' || token === "'") {
      this.#text.skipString(token);
      this.#expect('operator');
    } else if (token[0] === '/' && !isAfterOperand) {
      this.#text.skipRegExp();
      this.#expect('operator');
    } else if (token === '<' && (this.#hasTypes || !isAfterOperand)) this.#open(this.#angleOpener());
    else if (token[0] === '>' && this.#isInAngles()) {
      this.#text.shorten();
      this.#close();
    } else if (token === '!' || token === '++' || token === '--') {
      if (isAfterOperand) tree.suffix();
      else tree.chain(ranks.prefix);
    } else if (token === ',' || token === ';' || token === ':') this.#separate(token);
    else if (/^\??\.(?![.\d])/.test(token)) {
      tree.suffix();
      this.#expect(token.endsWith('.') ? 'operand' : 'operator');
    } else this.#wordOrOperator(token);
  }

  #separate(token: string): void {
    if (token === ';') this.#leaveAngles();
    const frame = this.#frame;
    frame.colons = token === ':' ? frame.colons - 1 : 0;
    // One colon is a key's or a type's. More are labels, and each holds the next.
    if (token === ':' && frame.colons >= -1) frame.tree.chain(ranks.assignment, 0);
    else frame.tree.chain(ranks.statement, token === ':' ? 1 : 0);
    this.#expect('operand');
  }

  #wordOrOperator(token: string): void {
    const rank = operators.get(token);
    if (rank === ranks.logical) this.#leaveAngles();
    const frame = this.#frame;
    if (token === '?') frame.colons += 1;
    if (rank !== undefined) frame.tree.chain(rank, this.#isUnion(token) ? 0 : 1);
    if (this.#hasTypes) this.#declaration(token);
    this.#expect(rank !== undefined || beforeOperand.has(token) ? 'operand' : 'operator');
    // As a type, `void` has no operand.
    const isVoidType = token === 'void' && /^(?::|=>?|\|)$/.test(this.#previous);
    if (token === 'return' || token === 'yield' || isVoidType) this.#mayEnd = true;
  }

  #declaration(token: string): void {
    if ((token === 'type' || token === 'interface') && this.#text.ahead(/ +[\w$]+\s*(?:[=<{]|extends\s)/y))
      this.#frame.isType = true;
    // Each part of its name becomes a function of its own, and a call of that.
    const name = (token === 'namespace' || token === 'module') && this.#text.ahead(/ +[\w$.]+/y)?.[0];
    if (name) this.#frame.tree.chain(ranks.statement, 2 * name.split('.').length);
  }

  /** A union is a flat list to the parser, and a generated one can have thousands of members. */
  #isUnion(token: string): boolean {
    if (!this.#hasTypes || (token !== '|' && token !== '&')) return false;
    return this.#frame.isType || this.#text.ahead(/\s*["']/y) !== null;
  }

  #angleOpener(): Frame['opener'] {
    if (this.#isAfterOperand) {
      this.#frame.tree.suffix();
      return '<';
    }
    const isType = this.#hasTypes && (this.#frame.isType || this.#text.isAtTypeParameters());
    return this.#hasJsx && !isType && this.#previous !== 'function' ? 'tag' : 'cast';
  }

  #isInAngles(): boolean {
    return this.#frame.opener === '<' || this.#frame.opener === 'cast';
  }

  /** A `<` that is still open here was a comparison. */
  #leaveAngles(): void {
    while (this.#isInAngles()) this.#close();
  }

  #endStatement(): void {
    this.#leaveAngles();
    this.#frame.tree.endStatement();
    this.#frame.isType = this.#frame.isInType;
    this.#frame.colons = 0;
    this.#expect('operand');
  }

  #open(opener: Frame['opener']): void {
    const { base, tree, isType } = this.#frame;
    this.#outer.push(this.#frame);
    this.#frame = createFrame(opener, base + tree.above + 1, isType);
    // An element becomes a call and an object.
    if (opener === 'tag') this.#frame.tree.chain(ranks.statement);
    this.#expect('operand');
  }

  #close(): void {
    const inner = this.#frame;
    this.#frame = this.#outer.pop() ?? inner;
    if (inner !== this.#frame) this.#frame.tree.holds(inner.tree);
    if (inner.opener === 'cast') this.#frame.tree.chain(ranks.prefix);
    this.#expect(inner.opener === 'head' || inner.opener === 'cast' ? 'operand' : 'operator');
  }

  #expect(next: 'operand' | 'operator'): void {
    this.#isAfterOperand = this.#mayEnd = next === 'operator';
  }
}

const operatorWords = [...operators.keys()].filter((word) => /\w/.test(word)).join('|');
const levelMark = new RegExp(`[-+*/%&|^<>=!~?:.([{\`]|\\b(?:${operatorWords}|namespace|module)\\b`, 'g');

/** Most files have too few marks to reach the limit wherever they stand, and counting those is far cheaper. */
function mayBeTooDeep(text: string): boolean {
  let levels = 0;
  for (const [mark] of text.matchAll(levelMark)) {
    levels += mark === '<' ? 2 : 1;
    if (levels > maxDepth || mark === 'namespace' || mark === 'module') return true;
  }
  return false;
}

/** The native parser recurses with no limit, and a stack overflow in it ends the whole process. */
export function refuseDeepSyntax(path: string, text: string): void {
  const isParsed = /\.(?:[cm]?[jt]sx?|json)$/i.test(path);
  const offset = isParsed && mayBeTooDeep(text) ? new DepthScan(path, text).findExcess() : undefined;
  if (offset === undefined) return;
  const message = `${path} nests brackets, elements or operators more than ${maxDepth} deep.`;
  throw new DiagnosticError('AB4700', message, {
    ...locateOffset(path, text, offset),
    recovery: 'Split the expression. For a long chain, use an array, a lookup table or a loop.',
  });
}
