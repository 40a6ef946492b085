/** `text` as one word of a POSIX shell command. It is always quoted, so a command has one shape for every path. */
export function shellWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
