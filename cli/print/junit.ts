import XMLBuilder from 'fast-xml-builder';
import { inert } from './output.ts';

/** XML has no way to write most control characters, or these two. */
export function xmlText(text: string): string {
  return inert(text).replace(/[\uFFFE\uFFFF]/g, '');
}

/** Keys that start with `$` are attributes. */
export function junitDocument(testsuites: object): string {
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: '$',
    format: true,
    suppressBooleanAttributes: false,
  });
  return builder.build({ '?xml': { $version: '1.0', $encoding: 'UTF-8' }, testsuites }).trimEnd();
}
