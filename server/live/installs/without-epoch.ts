// Apart from the launchers, whose imports a plain plugin's hook must not wait for.
export const withoutEpoch =
  'This development install has no build, so nothing ran. Start `agent-bundle dev` again, or reload the plugins.';
