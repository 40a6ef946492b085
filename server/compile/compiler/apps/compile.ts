import { join } from 'node:path';
import type { CompiledApp, Diagnostic } from '../../../../generated/types.ts';
import { diagnostic, hasErrors } from '../../../base/diagnostics/diagnostic.ts';
import { Problems } from '../../../base/diagnostics/problems.ts';
import { distPath } from '../../../base/files/package.ts';
import { maxAppHtmlBytes, sizeText } from '../../../base/limits.ts';
import type { SourceTree } from '../../../base/source/source-tree.ts';
import { type EmittedFile, emitText } from '../../../plugin/artifact/emitted-file.ts';
import { checkAppHtml } from '../../../plugin/rules/apps/html.ts';
import { prebuiltFile } from '../modules/framework.ts';
import { noticesOf } from '../notices.ts';
import { isOfWorkspace } from '../source/ownership.ts';
import { AppInputs } from './inputs.ts';
import { composePage } from './page.ts';
import { bundleScript } from './script.ts';
import { inlineStyles } from './styles.ts';

export interface AppSource extends CompiledApp {
  readonly template?: string;
}

export interface AppBuild {
  /** The HTML and its source map. None when the App does not compile. */
  readonly files: readonly EmittedFile[];
  readonly diagnostics: readonly Diagnostic[];
  isFresh(tree: SourceTree): boolean;
}

const mebibyte = 2 ** 20;

function checkSize({ id, source }: AppSource, bytes: number): Diagnostic[] {
  if (bytes <= mebibyte) return [];
  const effect =
    bytes > maxAppHtmlBytes
      ? `The Workbench shows no App over ${sizeText(maxAppHtmlBytes)}.`
      : 'A host reads all of it to show it.';
  const message = `${id} is ${(bytes / mebibyte).toFixed(2)} MiB of HTML. ${effect}`;
  return [diagnostic('AB4772', message, { sourcePath: source })];
}

export async function compileApp(tree: SourceTree, app: AppSource): Promise<AppBuild> {
  const inputs = new AppInputs(tree);
  const problems = new Problems();
  const { code, map, styles, diagnostics } = await bundleScript(inputs, app);
  problems.add(...diagnostics);
  const sheets = problems.attempt(() => inlineStyles(inputs, styles));
  if (code === undefined || !sheets || hasErrors(diagnostics))
    return { files: [], diagnostics: problems.diagnostics, isFresh: () => false };

  const template = app.template && inputs.text(join(tree.root, app.template));
  const { html, linesBefore } = composePage({ template, title: app.name, code, sheets });
  const usesClient = inputs.files.includes(distPath('runtime', 'app.mjs'));
  const file = {
    ...emitText(app.path, html, [app.source, ...inputs.sources], 'bundle'),
    outsideInputs: inputs.files.filter((input) => isOfWorkspace(tree, input)),
    notices: [...noticesOf(inputs.files), ...((usesClient && prebuiltFile('app.mjs').notices) || [])],
  };
  // It stands beside the HTML, which a host reads whole.
  const placed = { version: 3, ...map, mappings: ';'.repeat(linesBefore) + (map?.mappings ?? '') };
  const mapFile = emitText(`${app.path}.map`, JSON.stringify(placed), file.sourceInputs);
  const recovery = `Add it to \`mcp.servers.${app.server}.apps.${app.name}.csp\` in the config.`;
  problems.add(
    ...checkSize(app, file.content.length),
    ...checkAppHtml(app.id, html, app.csp, { sourcePath: app.source }).map((found) =>
      found.code === 'AB5340' ? { ...found, recovery } : { ...found, sourcePath: app.template ?? app.source },
    ),
  );
  // These decide what an import means.
  for (const path of ['package.json', 'tsconfig.json']) inputs.note(join(tree.root, path));
  return { files: [file, mapFile], diagnostics: problems.diagnostics, isFresh: inputs.freshness() };
}
