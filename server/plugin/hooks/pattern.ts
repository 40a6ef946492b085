import { type Context, createContext, Script } from 'node:vm';

const limitMs = 500;
const search = new Script('pattern.test(text)');
const maxRemembered = 256;
/** Searches that ran out of time, which each listing of fixtures would otherwise wait for again. */
const endless = new Set<string>();
let context: Context | undefined;

/** Whether a user's pattern is found in `text`. Undefined if it backtracks for too long to tell. */
export function searchWithin(pattern: RegExp, text: string): boolean | undefined {
  const key = `${pattern} ${text}`;
  if (endless.has(key)) return undefined;
  context ??= createContext();
  try {
    return search.runInContext(Object.assign(context, { pattern, text }), { timeout: limitMs }) === true;
  } catch {
    if (endless.size >= maxRemembered) endless.clear();
    endless.add(key);
    return undefined;
  }
}
