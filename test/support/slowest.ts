import type { Reporter, TestModule, Vitest } from 'vitest/node';

const shown = 10;

/** Ends a run with its slowest files. A file's time includes its imports. */
export default class SlowestFiles implements Reporter {
  private logger?: Vitest['logger'];

  onInit({ logger }: Vitest) {
    this.logger = logger;
  }

  onTestRunEnd(modules: readonly TestModule[]) {
    if (modules.length < 2) return;
    const lines = modules
      .map((module) => {
        const { collectDuration, duration } = module.diagnostic();
        return { module, seconds: (collectDuration + duration) / 1000 };
      })
      .sort((a, b) => b.seconds - a.seconds)
      .slice(0, shown)
      .map(({ module, seconds }) => `${seconds.toFixed(1).padStart(7)} s  ${module.relativeModuleId}`);
    this.logger?.log(['Slowest files', ...lines, ''].join('\n'));
  }
}
