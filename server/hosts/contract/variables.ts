/** The manifest's name for the plugin's folder. */
export const rootVariable = 'PLUGIN_ROOT';

/** `${NAME}` or `${NAME:-default}`. */
export const variablePattern = /\$\{([A-Za-z_]\w*)(?::-([^{}]*))?\}/g;

/** The variable in which a host gives an option that the user has set. */
export function optionVariable(prefix: string, key: string): string {
  return prefix + key.replace(/\W/g, '_').toUpperCase();
}
