import type { Diagnostic, Manifest } from '../../../generated/types.ts';
import { locate } from '../../base/diagnostics/location.ts';
import { sha256 } from '../../base/files/digest.ts';
import { looseText } from '../../base/files/text.ts';
import { BuildMemo } from '../../base/source/memo.ts';
import type { SourceTree } from '../../base/source/source-tree.ts';
import { isHost } from '../../hosts/wire/index.ts';
import type { EmittedFile } from '../artifact/emitted-file.ts';
import { resolveHost } from '../layout/resolve.ts';
import type { HostView } from '../layout/types.ts';
import { nameFaults } from './portability/names.ts';
import { checkViews, configRules, documentRules, wholeRules } from './static.ts';

const lineCount = (text: string): number => text.split('\n').length;

/** Moves a finding from an emitted file to what that was made from. */
function inSource(
  finding: Diagnostic,
  files: ReadonlyMap<string, EmittedFile>,
  tree: SourceTree,
): Diagnostic {
  const file = files.get(finding.sourcePath ?? '');
  const { line, column, frame: _frame, mend, ...rest } = finding;
  const [sourcePath] = file?.sourceInputs ?? [];
  if (!file || !sourcePath) return { ...finding, mend: undefined };
  if (!(file.kind === 'copy' || /\.mdc?$/i.test(file.path)) || !line) {
    return { ...rest, sourcePath, line: 1, message: `In the built ${file.path}: ${finding.message}` };
  }
  // A document or a script is copied line by line, but for blank lines at its start.
  const text = looseText(tree.asRead(sourcePath).content);
  const dropped = lineCount(text) - lineCount(looseText(file.content));
  const edit = mend?.path === file.path ? mend.edit : undefined;
  // A copy has the mode of its source.
  const copied = mend?.change === 'make-executable' ? files.get(mend.path) : undefined;
  const [script] = copied?.kind === 'copy' ? copied.sourceInputs : [];
  return {
    ...rest,
    ...(script && {
      recovery: `Run \`chmod +x ${script}\`, and commit the mode.`,
      mend: { ...mend, path: script },
    }),
    ...locate(sourcePath, text, Math.max(1, line + dropped), column),
    ...(edit && { mend: { path: sourcePath, edit: { ...edit, line: edit.line + dropped } } }),
  };
}

/** The static rules over what the compiler emits. A rebuild checks again only what has changed. */
export class EmittedChecks {
  readonly #memo = new BuildMemo<Diagnostic[]>();

  run(
    manifest: Manifest,
    emitted: readonly EmittedFile[],
    tree: SourceTree,
    said: readonly Diagnostic[],
  ): Diagnostic[] {
    const files = new Map(emitted.map((file) => [file.path, file]));
    const targets = manifest.projections.map(({ host }) => host).filter(isHost);
    // Any finding may depend on which files there are, and which can be run.
    const layout = sha256(
      JSON.stringify([targets, ...emitted.map(({ path, executable }) => [path, executable])]),
    );
    const remember = (key: string, check: () => Diagnostic[]): Diagnostic[] =>
      this.#memo.get(layout + key) ?? this.#memo.set(layout + key, check());

    const configs = new Map(
      [...files].filter(([path, { kind }]) => kind === 'generated' && path.endsWith('.json')),
    );
    const digestOf = (some: readonly EmittedFile[]): string => some.map((file) => file.sha256).join();
    const configViews = (): HostView[] =>
      targets.map((host) => ({ ...resolveHost(configs, host).view, files }));
    const inConfigs = remember(digestOf([...configs.values()]), () => checkViews(configViews(), configRules));
    // Compiled modules are the compiler's to check, and most saves change only those.
    const written = emitted.filter(
      ({ path, kind }) =>
        kind === 'copy' || configs.has(path) || (kind !== 'package' && /\.mdc?$/.test(path)),
    );
    const inWhole = remember(`whole ${digestOf(written)}`, () => {
      const views = configViews().map((view) => ({
        ...view,
        files: new Map(written.map((file) => [file.path, file])),
        documents: manifest.documents.filter(({ hosts }) => hosts.includes(view.host)),
      }));
      return checkViews(views, wholeRules);
    });
    const inDocuments = manifest.documents.flatMap((document) =>
      remember([document.path, document.hosts, files.get(document.path)?.sha256].join(), () => {
        const alone = { files, name: '', hookSources: [], serverSources: [], documents: [document] };
        const views = document.hosts.filter(isHost).map((host): HostView => ({ ...alone, host }));
        return checkViews(views, documentRules);
      }),
    );
    const inNames = remember('names', () => nameFaults(files.keys()));
    this.#memo.sweep();

    const taken = new Set(said.map(({ sourcePath, line }) => `${sourcePath}:${line}`));
    // The compiler may have warned of the same line. That hides no error, and no finding about a whole file.
    const isNews = ({ severity, frame, sourcePath, line }: Diagnostic): boolean =>
      severity === 'error' || !frame || !taken.has(`${sourcePath}:${line}`);
    return [...inConfigs, ...inDocuments, ...inWhole, ...inNames]
      .map((finding) => inSource(finding, files, tree))
      .filter(isNews);
  }
}
