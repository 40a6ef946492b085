export type Parsed = { value: unknown; error?: undefined } | { value?: undefined; error: string };

const depthLimit = 256;
const token = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|[[\]{}]/g;

/** Why a number would be sent as another than was typed. */
export function inexactness(text: string): string | undefined {
  const value = Number(text);
  const isExact =
    Number.isFinite(value) &&
    (!/^-?\d+$/.test(text) || String(value) === text || BigInt(value) === BigInt(text));
  return isExact ? undefined : `${text.slice(0, 40)} is too large to be sent exactly.`;
}

function flawIn(json: string): string | undefined {
  let depth = 0;
  for (const [text] of json.matchAll(token)) {
    if (text === '[' || text === '{') depth++;
    else if (text === ']' || text === '}') depth--;
    else if (!text.startsWith('"') && inexactness(text)) return inexactness(text);
    if (depth > depthLimit) return `The JSON nests more than ${depthLimit} deep.`;
  }
  return undefined;
}

export function parseJson(text: string): Parsed {
  try {
    const value: unknown = JSON.parse(text.trim());
    const error = flawIn(text);
    return error === undefined ? { value } : { error };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}
