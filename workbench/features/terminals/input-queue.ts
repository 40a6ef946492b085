/** A request takes 16 KiB, and a UTF-16 unit is at most three bytes. */
const chunkLength = 5000;
export const maxWaiting = 1_000_000;

/**
 * Sends text in order, one request at a time. When `send` gives false, what waits is dropped, since the
 * rest of a command must not arrive without its start. The result says whether the text had room.
 */
export function inputQueue(send: (data: string) => Promise<boolean>): (text: string) => boolean {
  let waiting = '';
  let isSending = false;
  async function drain(): Promise<void> {
    isSending = true;
    while (waiting) {
      const splitsPair = (waiting.codePointAt(chunkLength - 1) ?? 0) > 0xffff;
      const data = waiting.slice(0, splitsPair ? chunkLength - 1 : chunkLength);
      waiting = waiting.slice(data.length);
      if (!(await send(data))) waiting = '';
    }
    isSending = false;
  }
  return (text) => {
    if (waiting.length + text.length > maxWaiting) return false;
    waiting += text;
    if (!isSending) void drain();
    return true;
  };
}
