import { isUtf8 } from 'node:buffer';
import { resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Evals } from '../../../agents/evals/engine.ts';
import { showSkill } from '../../../agents/evals/results/refs.ts';
import { newSkill } from '../../../agents/evals/source/scaffold.ts';
import type { Version } from '../../../agents/evals/store/snapshots.ts';
import { changes } from '../../../agents/evals/switch-version.ts';
import type { Handler, Handlers } from '../dispatch.ts';
import { pluginName } from './init.ts';

/** The time that a diff takes grows with the square of its length. */
const maxEditLength = 5000;

/** One file's unified diff, or a line that says why it has none. */
function patchOf(from: Version, to: Version, path: string): string {
  const [old, now] = [from, to].map(({ files }) => files.find((file) => file.path === path));
  if (old?.sha256 === now?.sha256) return `${path} is ${now?.executable ? 'now' : 'no longer'} executable\n`;
  const [before, after] = [old ? from.read(old) : Buffer.alloc(0), now ? to.read(now) : Buffer.alloc(0)];
  if (![before, after].every((content) => isUtf8(content) && !content.includes(0)))
    return `Binary file ${path} differs\n`;
  const [left, right] = [old ? `a/${path}` : '/dev/null', now ? `b/${path}` : '/dev/null'];
  const settings = { context: 3, maxEditLength, headerOptions: FILE_HEADERS_ONLY };
  const patch = createTwoFilesPatch(left, right, `${before}`, `${after}`, undefined, undefined, settings);
  return patch ?? `${path} differs in more than ${maxEditLength} lines\n`;
}

export const createSkill: Handler<'createSkill'> = ({ body: { folder, adapter } }) => {
  const root = resolve(folder);
  return { root, files: newSkill(root, pluginName(root), adapter) };
};

export function handlers(evals: Evals) {
  const { skills } = evals;
  return {
    showSkill: ({ body }) => showSkill(evals, body.ref),
    diffSkill({ body }) {
      const [left, right = body.to] = body.from?.split(/\.{2,3}/) ?? [];
      const from = skills.get(left || (evals.versions().skills.at(-1)?.id ?? 'current'));
      const to = skills.get(right || 'current');
      const patched = changes(from, to).map((each) => ({ ...each, patch: patchOf(from, to, each.path) }));
      return { from: from.id, to: to.id, changes: patched };
    },
    switchSkill: ({ body: { version, ...options } }) => skills.switchTo(version, options),
    async *improveSkill({ body, signal }) {
      const { improve } = await import('../../../agents/evals/improve/improve.ts');
      const steps = new PassThrough({ objectMode: true });
      const result = improve(evals, { ...body, signal, onStep: (step) => steps.write(step) });
      // A refusal is thrown below, after the steps that led to it.
      result.catch(() => undefined).then(() => steps.end());
      yield* steps;
      yield { result: await result };
    },
  } satisfies Partial<Handlers>;
}
