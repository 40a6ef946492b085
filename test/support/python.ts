import { spawnSync } from 'node:child_process';
import { requires } from './requirements.ts';

export const hasPython = requires('Python', spawnSync('python3', ['-V']).status === 0, 'Install python3.');
