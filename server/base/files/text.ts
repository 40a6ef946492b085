import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';

function decode(content: Uint8Array, fatal: boolean): string {
  return new TextDecoder(getBOMEncoding(content) ?? 'utf-8', { fatal })
    .decode(content)
    .replace(/\r\n?/g, '\n');
}

/** A file that a user saved, without its byte order mark and with LF line ends. Invalid bytes are refused. */
export function decodeText(content: Uint8Array, path: string): string {
  try {
    return decode(content, true);
  } catch {
    throw new DiagnosticError('AB4012', `${path} has bytes that are not UTF-8 text.`, { sourcePath: path });
  }
}

/** The same for a file that is only searched or shown, and that others read as bytes. Invalid ones become U+FFFD. */
export function looseText(content: Uint8Array): string {
  return decode(content, false);
}
