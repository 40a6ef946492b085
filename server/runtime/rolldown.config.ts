import type { RolldownOptions } from 'rolldown';

export const runtimeBuild: RolldownOptions = { input: {}, output: { dir: 'dist/runtime' } };
