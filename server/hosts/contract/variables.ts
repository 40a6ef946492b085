/** The manifest's name for the plugin's folder. */
export const rootVariable = 'PLUGIN_ROOT';

/** `${NAME}` or `${NAME:-default}`. */
export const variablePattern = /\$\{([A-Za-z_]\w*)(?::-([^{}]*))?\}/g;
