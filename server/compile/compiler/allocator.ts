/** By default the bundler's allocator takes huge pages and is slow to give any back, which adds a fifth to an idle server. */
const allocatorSettings = Object.entries({ MIMALLOC_ALLOW_THP: '0', MIMALLOC_PURGE_DELAY: '0' });

/** The allocator reads its variables once, as it loads. Plugin code need not see them. */
export async function importWithBundler<Module>(load: () => Promise<Module>): Promise<Module> {
  const added = allocatorSettings.filter(([name]) => !(name in process.env));
  Object.assign(process.env, Object.fromEntries(added));
  try {
    return await load();
  } finally {
    for (const [name] of added) delete process.env[name];
  }
}
