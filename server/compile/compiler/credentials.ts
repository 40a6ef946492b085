import { relative } from 'node:path';
import type { Config, Diagnostic, McpServerConfig } from '../../../generated/types.ts';
import { namesCredential, privateKeyShape, tokenShapes } from '../../base/diagnostics/credentials.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { locateOffset } from '../../base/diagnostics/location.ts';
import { ignorePatterns } from '../../base/files/ignore.ts';
import {
  isPlaceholder,
  isUnmistakable,
  namedValues,
  secretValues,
  urlPassword,
  valuesIn,
} from '../../base/files/secrets.ts';
import { looseText } from '../../base/files/text.ts';
import { locateKey } from '../../base/source/json.ts';
import { BuildMemo } from '../../base/source/memo.ts';
import type { SourceTree } from '../../base/source/source-tree.ts';
import type { EmittedFile } from '../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../plugin/layout/project-root.ts';
import { outsideSources } from './source/ignored.ts';

type Secrets = ReadonlyMap<string, string>;

interface Finding {
  readonly what: string;
  readonly value: string;
  /** Known for certain, as the value of this variable. */
  readonly variable?: string;
}

const shapes = Object.entries({ 'a private key': privateKeyShape, ...tokenShapes }).map(([what, shape]) => ({
  what,
  shape: new RegExp(shape, 'g'),
}));

export function scan(path: string, content: Buffer, secrets: Secrets, isOwn: boolean): Finding[] {
  const text = looseText(content);
  const known = [...secrets]
    .filter(([value]) => isUnmistakable(value))
    .flatMap(([value, name]) =>
      [value, JSON.stringify(value).slice(1, -1)].map((form) => ({
        what: `the value of ${name}`,
        variable: name,
        value: form,
      })),
    )
    .filter(({ value }) => text.includes(value));
  const shaped = shapes.flatMap(({ what, shape }) =>
    [...text.matchAll(shape)].map(([value]) => ({ what, value })),
  );
  const guessed = [...shaped, ...(isOwn ? namedValues(path, text) : [])];
  return [...known, ...guessed.filter(({ value }) => !isPlaceholder(value))];
}

/** Words without a digit are a name and no secret, as `created_at` is under `SORT_KEY`. */
const isName = (value: string): boolean => /^[a-z]+([_.][a-z]+)+$/i.test(value);

/** A server's `env` and `headers` hold nothing but settings, so there a name alone tells a credential. */
export function credentialsInServer(
  { env = {}, headers = {}, args = [], url }: McpServerConfig,
  secrets: Secrets,
): (Finding & { readonly keys: readonly string[] })[] {
  const isCredential = (key: string): boolean =>
    namesCredential(key) || /^(authorization|cookie)$/i.test(key);
  return Object.entries({ env, headers, args, url: { '': url ?? '' } }).flatMap(([field, values]) =>
    Object.entries(values).flatMap(([key, value]) => {
      const variable = value.length >= 8 && !/^[.~]?\//.test(value) ? secrets.get(value) : undefined;
      // A flag names the argument after it.
      const name = field === 'args' ? (/^--[\w-]+$/.exec(args[Number(key) - 1] ?? '')?.[0] ?? '') : key;
      const isNamed =
        (isCredential(name) && isUnmistakable(value.replace(/^(Bearer|Basic) /i, '')) && !isName(value)) ||
        valuesIn(value, 'settings').length > 0;
      const inUrl = [...value.matchAll(urlPassword)].some(
        ([, password = '']) => password.length >= 8 && !password.includes('${'),
      );
      if (!variable && !isNamed && !inUrl) return [];
      const what = variable ? `the value of ${variable}` : 'a credential';
      return [{ what, value, variable, keys: [field, key].filter(Boolean) }];
    }),
  );
}

function inServers({ mcp }: Config, secrets: Secrets): (Finding & { readonly pointer: string })[] {
  return Object.entries(mcp?.servers ?? {}).flatMap(([name, server]) =>
    credentialsInServer(server, secrets).map(({ what, keys, ...finding }) => {
      const path = ['mcp', 'servers', name, ...keys];
      return { ...finding, what: `${what}, in \`${path.join('.')}\``, pointer: `/${path.join('/')}` };
    }),
  );
}

/** Finds credentials in what a build would ship. A finding never shows one, and a rebuild scans only what changed. */
export class CredentialScan {
  readonly #memo = new BuildMemo<Finding[]>();

  run(tree: SourceTree, config: Config, emitted: readonly EmittedFile[]): Diagnostic[] {
    const exceptions = config.allow?.credentials ?? [];
    // The config may have imported one of these, and passed its values on.
    const inIgnored = tree.files
      .filter(({ path }) => tree.isIgnored(path))
      .flatMap(({ path, content }) =>
        namedValues(path, looseText(content)).map(({ value }) => [value, path] as const),
      );
    const known = [...secretValues(process.env, [tree.root]), ...inIgnored];
    const secrets = new Map(known.filter(([, name]) => !exceptions.includes(name)));
    const isPublic = (value: string): boolean =>
      !secrets.has(value) && known.some(([each]) => each === value);
    const allowed = ignorePatterns(exceptions.map((path) => path.replace(/^\.\//, '/')));
    const secretsKey = JSON.stringify([...secrets]);
    const findIn = (file: Pick<EmittedFile, 'path' | 'content' | 'sha256'>, isOwn: boolean): Finding[] => {
      const key = `${file.path} ${file.sha256} ${secretsKey}`;
      return this.#memo.get(key) ?? this.#memo.set(key, scan(file.path, file.content, secrets, isOwn));
    };
    // Each source ships whole, comments and all, in a source map if not otherwise.
    const sources = new Set(emitted.flatMap(({ sourceInputs }) => sourceInputs));
    const shipped = [...sources].filter((path) => path !== configPath && path !== 'package.json');
    const seen = new Set<string>();
    const found: Diagnostic[] = [];
    const report = (
      path: string,
      findings: Finding[],
      lineOf: (value: string) => number | undefined,
    ): void => {
      // To allow a file is to vouch for what is written in it, not for whatever a later build's environment holds.
      const isAllowed = exceptions.includes(path) || allowed.ignores(path);
      const first = findings.find(({ variable, value }) => variable || !(isAllowed || isPublic(value)));
      for (const { value } of findings) seen.add(value);
      if (!first) return;
      const message = `${path} would put a credential in the plugin: ${first.what}.`;
      found.push(diagnostic('AB4015', message, { sourcePath: path, line: lineOf(first.value) }));
    };
    for (const { pointer, ...finding } of inServers(config, secrets))
      report(configPath, [finding], () => locateKey(tree.text(configPath), pointer).line);
    const linked = emitted.flatMap((file) =>
      file.linkedFrom
        ? { ...file, path: relative(tree.original, file.linkedFrom).replaceAll('\\', '/') }
        : [],
    );
    for (const file of [
      ...shipped.map((path) => tree.asRead(path)),
      ...outsideSources(tree, emitted),
      ...linked,
    ]) {
      report(file.path, findIn(file, true), (value) => {
        const text = looseText(file.content);
        return locateOffset(file.path, text, text.indexOf(value)).line;
      });
    }
    // What is left came from the environment as the build ran, from the config, or from outside the project.
    const isNew = ({ value }: Finding): boolean =>
      !seen.has(value) && ![...seen].some((other) => other.includes(value));
    for (const file of emitted.filter(
      ({ path, kind }) => kind !== 'copy' && kind !== 'package' && !/^(runtime|modules)\//.test(path),
    )) {
      const findings = findIn(file, false)
        .filter(isNew)
        .map((finding) => ({ ...finding, what: `${finding.what}, in the built ${file.path}` }));
      report(file.sourceInputs[0] ?? configPath, findings, () => undefined);
    }
    // An installed package is public, sample keys and all, but its install script may have written down a secret of ours.
    const exact = [...secrets].filter(([value]) => isUnmistakable(value));
    for (const file of exact.length > 0 ? emitted : []) {
      if (file.kind !== 'package' || file.linkedFrom) continue;
      const key = `${file.sha256} ${secretsKey}`;
      const findings =
        this.#memo.get(key) ??
        this.#memo.set(
          key,
          exact
            .filter(([value]) => file.content.includes(value))
            .map(([value, variable]) => ({
              what: `the value of ${variable}, in ${file.path}`,
              value,
              variable,
            })),
        );
      if (findings.length > 0) report('package.json', findings, () => undefined);
    }
    this.#memo.sweep();
    return found;
  }
}
