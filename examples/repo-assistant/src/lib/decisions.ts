import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const folder = 'docs/decisions';

export interface Decision {
  number: number;
  title: string;
  path: string;
  markdown: string;
}

/** The log is one Markdown file for each decision, so it is reviewed and merged like the code. */
export async function readDecisions(root: string): Promise<Decision[]> {
  const names = existsSync(join(root, folder)) ? await readdir(join(root, folder)) : [];
  const files = names.filter((name) => /^\d+-.*\.md$/i.test(name)).sort();
  return Promise.all(
    files.map(async (name) => {
      const path = `${folder}/${name}`;
      const markdown = new TextDecoder().decode(await readFile(join(root, path)));
      const title = /^# (.+)/m.exec(markdown)?.[1] ?? name;
      return { number: Number.parseInt(name, 10), title, path, markdown };
    }),
  );
}

export async function addDecision(root: string, title: string, body: string): Promise<Decision> {
  const number = Math.max(0, ...(await readDecisions(root)).map((decision) => decision.number)) + 1;
  const slug =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 8)
      .join('-') ?? 'decision';
  const path = `${folder}/${String(number).padStart(4, '0')}-${slug}.md`;
  const markdown = `# ${title}\n\nDecided on ${new Date().toISOString().slice(0, 10)}.\n\n${body}\n`;
  await mkdir(join(root, folder), { recursive: true });
  await writeFile(join(root, path), markdown, { flag: 'wx' });
  return { number, title, path, markdown };
}
