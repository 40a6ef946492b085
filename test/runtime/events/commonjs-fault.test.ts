import { expect, test } from 'vitest';
import { BuildMemo } from '../../../server/base/source/memo.ts';
import { CommonJsHandlers } from '../../../server/compile/compiler/events/commonjs.ts';
import { emitText } from '../../../server/plugin/artifact/emitted-file.ts';

const brokenMap = `//# sourceMappingURL=data:application/json;base64,${btoa('{')}\n`;

test.each([
  ['awaits at its top level', 'export default await 1;', []],
  ['assigns to a constant', 'const a = 1; a = 2; export default a;', []],
  ['makes the bundler fail', `export default 1;\n${brokenMap}`, ['AB4306']],
])('a handler that %s stays an ES module', async (_name, code, codes) => {
  const file = emitText('modules/a.ts.mjs', code, ['a.ts']);
  const handlers = new CommonJsHandlers({
    fingerprint: () => 'a',
    reached: () => [file],
    isMovable: () => true,
  });
  const faults = await handlers.compile('a.ts', new BuildMemo());
  expect([handlers.fileFor('a.ts', []), faults.map((each) => each.code)]).toEqual([undefined, codes]);
});
