import { type EmittedFile, emitText } from '../../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import { rootExpression } from '../request/plugin-options.ts';

interface Launcher {
  /** One folder below the artifact's root. */
  readonly path: string;
  readonly chunk: string;
  /** The chunk's export that takes the options. */
  readonly start: string;
  readonly options: object;
  readonly sources: readonly string[];
}

/** An executable file that hands its options to the runtime. */
export function emitLauncher({ path, chunk, start, options, sources }: Launcher): EmittedFile {
  const code = `#!/usr/bin/env node
import { ${start} } from '../${chunk}';

const options = ${JSON.stringify(options, null, 2)};

await ${start}({ ...options, root: ${rootExpression} });
`;
  return { ...emitText(path, code, [configPath, 'package.json', ...sources]), executable: true };
}
