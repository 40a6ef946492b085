/** Fits a text into a prompt, and tells the model when some of it is missing. */
export function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}[cut short]` : text;
}
