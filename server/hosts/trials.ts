import { claudeTrials } from './claude/trial.ts';
import { codexTrials } from './codex/trial.ts';

export const trialHosts = { claude: claudeTrials, codex: codexTrials } as const;
