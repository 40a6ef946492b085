const anyProvider = /(_API_KEY|_AUTH_TOKEN|_OAUTH_TOKEN)$/i;
const hostProvider =
  /^(ANTHROPIC|CLAUDE|OPENAI|CODEX|AWS|AZURE|GOOGLE)_(\w+_)?(KEY|TOKEN|SECRET|CREDENTIALS|HEADERS)(_|$)/i;

/** Whether a variable can pay for a model. */
export const isProviderKey = (name: string): boolean => anyProvider.test(name) || hostProvider.test(name);
