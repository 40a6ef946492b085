import { expect, test } from 'vitest';
import { copyScript } from '../../../server/compile/compiler/scripts/copy.ts';

test.each([
  ['a.py', '#!/usr/bin/env python3\rpass\r', '#!/usr/bin/env python3\npass\n', ['/usr/bin/env', 'python3']],
  ['a.SH', 'printf "a\rb"\r\n', 'printf "a\rb"\n', ['sh']],
  ['a.py', '# coding: latin-1\r\n"\xe9"\r\n', '# coding: latin-1\n"\xe9"\n', ['python3']],
  ['a.bash', 'exit\n\0\r\n', 'exit\n\0\r\n', ['bash']],
])('%s holding %j', (path, saved, shipped, interpreter) => {
  const copy = copyScript('a', {
    path,
    content: Buffer.from(saved, 'latin1'),
    sha256: '',
    executable: false,
  });
  expect([copy.file.content.toString('latin1'), copy.interpreter]).toEqual([shipped, interpreter]);
});
