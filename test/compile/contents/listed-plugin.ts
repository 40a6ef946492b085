export const common = {
  author: { name: 'The notes authors', email: 'notes@example.com', url: 'https://example.com' },
  license: 'MIT',
  homepage: 'https://example.com/notes',
  repository: 'https://example.com/notes.git',
  keywords: ['notes'],
};

const plugin = {
  name: 'notes',
  description: 'Keeps notes.',
  displayName: 'Notes',
  logo: 'art/a.png',
  ...common,
  claude: {
    category: 'productivity',
    tags: ['a'],
    icon: './art/b.png',
    privacyPolicyUrl: 'https://example.com/p',
  },
  codex: {
    shortDescription: 'Short.',
    brandColor: '#112233',
    defaultPrompt: ['Go.'],
    screenshots: ['art/b.png'],
  },
  cursor: { publisher: 'Example', tags: ['b'] },
};

const described = { type: 'string', description: 'A.' };
const userConfig = {
  secret: { ...described, required: true, sensitive: true },
  asked: { ...described, options: ['a', 'b'], required: true },
  chosen: { ...described, options: ['a', 'b'], default: 'a' },
  free: { ...described, options: ['a', 'b'] },
  count: { ...described, type: 'number', required: true, min: 1 },
  flag: { ...described, type: 'boolean', required: true },
};

/** A plugin with fields for each host's listing, and each kind of option. */
export const listedFiles = (targets?: string[]) => ({
  'agent-bundle.config.ts': `export default ${JSON.stringify({ plugin, userConfig, targets })};`,
  'art/a.png': 'a',
  'art/b.png': 'b',
});
