import type { Diagnostic } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { locateOffset } from '../../../base/diagnostics/location.ts';
import { looseText } from '../../../base/files/text.ts';
import { hookRulesOf } from '../../../hosts/hooks.ts';
import { labelOf } from '../../../hosts/wire/index.ts';
import type { HostView } from '../../layout/types.ts';
import type { Handler } from './handlers.ts';

/** Reading `/dev/stdin`, or a shell's redirection to the other two. In quotes it is awk's, which needs no file. */
const opening =
  /(?:\bcat\s+|<\s*|\b(?:readFileSync|open)\(\s*["'])(\/dev\/stdin)\b|>\s*(\/dev\/std(?:out|err))\b/;
/** A comment, or a line on which the stream may be a pipe of the script's own, or a failure is provided for. */
const passedOver = /^\s*(?:#|\/\/)|\||2>\s*\/dev\/null/;

function firstOpening(text: string): { device: string; offset: number } | undefined {
  let offset = 0;
  for (const line of text.split('\n')) {
    const found = line.includes('/dev/std') && line.length < 1000 && opening.exec(line);
    if (found && !passedOver.test(line))
      return { device: found[1] ?? found[2] ?? '', offset: offset + found.index };
    offset += line.length + 1;
  }
  return undefined;
}

/** Linux cannot open a socket by name. macOS can, so the author may never have seen the hook fail. */
export function openedDevices({ hook, scripts, at }: Handler, { files }: HostView): Diagnostic[] {
  if (hookRulesOf(hook.host).streams !== 'sockets') return [];
  const message = (device: string): string =>
    `On Linux the hook cannot open ${device}, since ${labelOf(hook.host)} gives it a socket.`;
  const inline = firstOpening(hook.command ?? '');
  if (inline) return [diagnostic('AB5423', message(inline.device), at('command'))];
  return scripts.flatMap(({ path }) => {
    const content = files.get(path)?.content;
    const text = content?.includes('/dev/std') && !content.includes(0) ? looseText(content) : '';
    const found = firstOpening(text);
    return found ? diagnostic('AB5423', message(found.device), locateOffset(path, text, found.offset)) : [];
  });
}
