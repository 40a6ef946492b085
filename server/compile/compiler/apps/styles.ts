import { dirname, resolve } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { ResolverFactory } from 'rolldown/experimental';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { locateOffset } from '../../../base/diagnostics/location.ts';
import { type CssReference, cssReferences } from '../../../plugin/rules/apps/css-references.ts';
import type { AppInputs } from './inputs.ts';

const maxSheets = 1000;

/** What `@import url layer(a) supports(b) c` means, as rules around the imported sheet. */
function underConditions(css: string, conditions: string): string {
  const [, layered, layer = '', supports, media] =
    /^(layer\b(?:\(([^)]*)\))?)?\s*(?:supports(\((?:[^()]|\([^()]*\))*\)))?\s*(.*)$/is.exec(conditions) ?? [];
  return [layered && `@layer ${layer}`, supports && `@supports ${supports}`, media && `@media ${media}`]
    .filter(Boolean)
    .reduce<string>((inner, rule) => `${rule} {\n${inner}\n}`, css);
}

/** The sheets that some CSS files come to, in order, with the files that they use inside them. */
export function inlineStyles(inputs: AppInputs, files: readonly string[]): string[] {
  const resolver = new ResolverFactory({
    conditionNames: ['style', 'default'],
    mainFields: ['style', 'main'],
    extensions: ['.css'],
    preferRelative: true,
  });
  let count = 0;

  function mistake(file: string, { start }: CssReference, message: string): DiagnosticError {
    const place = inputs.place(file, (path, text) => locateOffset(path, text, start));
    return new DiagnosticError('AB4770', message, place);
  }

  function find(file: string, reference: CssReference): string {
    const written = decodePercents(reference.url.replace(/[?#].*/s, ''));
    inputs.tree.observer?.directory(dirname(resolve(dirname(file), written)));
    const found = written.startsWith('/') ? undefined : resolver.sync(dirname(file), written).path;
    if (!found)
      throw mistake(file, reference, `There is no ${reference.url} beside the sheet or in a package.`);
    return found;
  }

  function sheetsOf(file: string, importers: readonly string[]): string[] {
    const css = inputs.text(file);
    const sheets: string[] = [];
    let own = '';
    let copied = 0;
    for (const reference of cssReferences(css)) {
      const { url, conditions, start, end } = reference;
      if (/^([a-z][a-z\d+.-]*:|\/\/|#|$)/i.test(url)) continue;
      const found = find(file, reference);
      own += css.slice(copied, start);
      copied = end;
      if (conditions === undefined) {
        own += `url("${inputs.dataUrl(found)}${/#[\w-]+$/.exec(url)?.[0] ?? ''}")`;
      } else if (++count > maxSheets) {
        throw mistake(file, reference, `The styles have more than ${maxSheets} imports.`);
      } else if (![...importers, file].includes(found)) {
        // Each sheet stays apart, because a browser ignores an `@import` of a URL that follows any rule.
        const imported = sheetsOf(found, [...importers, file]);
        sheets.push(own, ...imported.map((sheet) => underConditions(sheet, conditions)));
        own = '';
      }
    }
    return [...sheets, own + css.slice(copied)].map((sheet) => sheet.trim()).filter(Boolean);
  }

  return files.flatMap((file) => sheetsOf(file, []));
}
