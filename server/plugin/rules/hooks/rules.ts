import type { Rule } from '../../layout/types.ts';
import { openedDevices } from './devices.ts';
import { hookFiles } from './events.ts';
import { handlersOf } from './handlers.ts';
import { matcherFaults } from './matchers.ts';
import { payloadVariables, rootVariableFaults, scriptFaults } from './scripts.ts';

const handlerChecks = [matcherFaults, rootVariableFaults, scriptFaults, payloadVariables, openedDevices];

export const hookRules: readonly Rule[] = [
  hookFiles,
  ...handlerChecks.map(
    (check): Rule =>
      (view) =>
        handlersOf(view).flatMap((handler) => check(handler, view)),
  ),
];
