import type { Command } from 'commander';

export function register(_dev: Command): void {}
