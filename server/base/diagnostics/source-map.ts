const prefix = '//# sourceMappingURL=data:application/json;base64,';

/** The map travels inside the module, so that an error can be traced to its line from the artifact alone. */
export function withSourceMap(code: string, map: unknown): string {
  return `${code}${code.endsWith('\n') ? '' : '\n'}${prefix}${Buffer.from(JSON.stringify(map)).toString('base64')}\n`;
}

/** An emitted module's code, and its map as JSON if it has one. */
export function splitSourceMap(text: string): { code: string; map?: string } {
  const start = text.lastIndexOf(prefix);
  if (start === -1) return { code: text };
  return {
    code: text.slice(0, start),
    map: Buffer.from(text.slice(start + prefix.length), 'base64').toString(),
  };
}
