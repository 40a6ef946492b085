export interface CssReference {
  readonly url: string;
  /** Present for an `@import`: what follows its URL. */
  readonly conditions?: string;
  readonly start: number;
  readonly end: number;
}

const quoted = String.raw`"[^"\\\n]*(?:\\[^][^"\\\n]*)*"?|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'?`;
const url = String.raw`(?<![\w-])url\(\s*(${quoted}|[^\s()"'\\]+(?:\\.[^\s()"'\\]*)*)\s*\)`;
/** Comments and strings are matched only so that nothing inside them is. */
const tokens = new RegExp(
  String.raw`/\*[^]*?(?:\*/|$)|@import\s*(?:${url}|(${quoted}))([^;{}]*);?|${url}|${quoted}`,
  'gi',
);

/** Each `@import` and `url()` of a style sheet. */
export function cssReferences(css: string): CssReference[] {
  return [...css.matchAll(tokens)].flatMap((match) => {
    const [whole, importedUrl, importedText, conditions, used] = match;
    const written = importedUrl ?? importedText ?? used;
    if (written === undefined) return [];
    const unquoted = written.replace(/^(["'])(.*)\1$/s, '$2').replace(/\\([^\da-f])/gi, '$1');
    return [
      { url: unquoted, conditions: conditions?.trim(), start: match.index, end: match.index + whole.length },
    ];
  });
}
