import { DiagnosticError } from '../../diagnostics/diagnostic.ts';
import { locateOffset } from '../../diagnostics/location.ts';

const maxBracketDepth = 1000;

/** The brackets outside strings and comments. It knows no JSX or regular expression, so the limit is far off. */
function* brackets(text: string): Generator<RegExpExecArray> {
  const inCode = /[()[\]{}"'`]|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\\./g;
  const inString = /\\[\s\S]|["'`\n]/g;
  for (let found = inCode.exec(text); found; found = inCode.exec(text)) {
    const [mark] = found;
    if ('()[]{}'.includes(mark)) yield found;
    if (!'"\'`'.includes(mark)) continue;
    const ends = mark === '`' ? [mark] : [mark, '\n'];
    inString.lastIndex = inCode.lastIndex;
    let end = inString.exec(text);
    while (end && !ends.includes(end[0])) end = inString.exec(text);
    inCode.lastIndex = end ? inString.lastIndex : text.length;
  }
}

/** The native parser recurses with no limit, and a stack overflow in it ends the whole process. */
export function refuseDeepBrackets(path: string, text: string): void {
  let depth = 0;
  for (const { 0: found, index } of brackets(text)) {
    if (')]}'.includes(found)) depth = Math.max(0, depth - 1);
    else if (++depth > maxBracketDepth) {
      throw new DiagnosticError('AB4700', `${path} nests brackets more than ${maxBracketDepth} deep.`, {
        ...locateOffset(path, text, index),
        recovery: 'Flatten the expression.',
      });
    }
  }
}
