import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CompiledApp, Diagnostic } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { type Location, locate, locateOffset } from '../../base/diagnostics/location.ts';
import { locateInMap } from '../../base/diagnostics/stack.ts';
import { sha256 } from '../../base/files/digest.ts';
import { fields } from '../../base/json.ts';
import { maxAppHtmlBytes } from '../../base/limits.ts';
import type { Reporter } from '../../base/trace/types.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import type { ProtocolSession } from '../protocol/session.ts';
import type { AppResource } from './resource.ts';

const verbs = new Map<unknown, string>([
  ['rejection', 'did not handle a rejected promise:'],
  ['load', 'could not load a script:'],
]);

type Place = readonly [line: number, column: number];

/** The places of the App's own document in a stack, innermost first. The watcher's line is not counted. */
function placesIn(stack: string): Place[] {
  return [...stack.matchAll(/about:srcdoc:(\d{1,7}):(\d{1,8})/g)]
    .map(([, line, column]): Place => [Number(line) - 1, Math.max(1, Number(column))])
    .filter(([line]) => line >= 1);
}

function locateCompiled(
  { root }: Artifact,
  app: CompiledApp,
  html: string,
  places: readonly Place[],
): Location {
  const map = JSON.parse(readFileSync(join(root, `${app.path}.map`), 'utf8'));
  const rows = html.split(/[\n\u2028\u2029]/);
  // A package's own frames have no source, so the first that has one is the author's.
  for (const [line, column] of places) {
    // After the map was made, each `<!--` was escaped for HTML, and so grew by three characters.
    const escapes = rows[line - 1]?.slice(0, column).match(/\\x3C!--/g)?.length ?? 0;
    const location = locateInMap(map, line, column - 3 * escapes);
    if (location) return location;
  }
  return { sourcePath: app.source };
}

/** A handwritten server has its HTML in a file, or in a string of its code. */
function locateWritten({ root, manifest }: Artifact, html: string, place: Place | undefined): Location {
  const files = manifest.files
    .filter(({ kind, bytes }) => kind === 'copy' && bytes <= maxAppHtmlBytes)
    .map((file) => ({ ...file, read: () => readFileSync(join(root, file.path), 'utf8') }));
  const sourceOf = (path: string): string =>
    manifest.compiler.provenance.find((row) => row.path === path)?.sourceInputs[0] ?? path;
  const digests = [html, `\uFEFF${html}`].map((text) => sha256(text));
  const whole = files.find((file) => digests.includes(file.sha256));
  if (!place) return whole ? { sourcePath: sourceOf(whole.path) } : {};
  const [line, column] = place;
  if (whole) return locate(sourceOf(whole.path), html, line, column);
  const row = html.split(/\r?\n/)[line - 1] ?? '';
  const [only, another] = files.flatMap(({ path, read }) => {
    const text = row.trim() ? read() : '';
    const at = text.indexOf(row);
    if (!text || at < 0) return [];
    const found = locateOffset(sourceOf(path), text, at + column - 1);
    return text.includes(row, at + 1) ? [found, found] : [found];
  });
  return only && !another ? only : { frame: locate('', html, line, column).frame };
}

/** Where the author wrote the first of `places` in an App's document, or else the document itself. */
function placeInSource(artifact: Artifact, html: string, places: readonly Place[]): Location {
  const { apps, files } = artifact.manifest;
  // A handwritten server may serve a compiled App under any address, or change it first.
  const digest = sha256(html);
  const app = apps?.find(({ path }) => files.some((file) => file.path === path && file.sha256 === digest));
  try {
    return app ? locateCompiled(artifact, app, html, places) : locateWritten(artifact, html, places[0]);
  } catch {
    // The build was deleted meanwhile, and the failure must still be told.
    return {};
  }
}

/** `report` is what the watcher sent, which the App itself could also have written. */
export function describeError(artifact: Artifact, { uri, html }: AppResource, report: unknown): Diagnostic {
  const { kind, message, stack } = fields(report);
  const said = typeof message === 'string' ? message.slice(0, 2000) : 'an error';
  const place = placeInSource(
    artifact,
    html,
    typeof stack === 'string' ? placesIn(stack.slice(0, 8200)) : [],
  );
  return diagnostic('AB8284', `The App ${uri} ${verbs.get(kind) ?? 'threw'} ${said}`, place);
}

const maxProblems = 20;
const handshakeMs = 5000;

/** What has gone wrong in one App. Each problem is told once, to its page and to the log. */
interface Problems {
  add(problem: Diagnostic): void;
  /** Takes the watcher's report of an error. False when there is no room for it. */
  addError(report: unknown): boolean;
  awaitHandshake(): void;
  stopWaiting(hasShakenHands: boolean): void;
}

export function createProblems(
  session: ProtocolSession,
  resource: AppResource,
  reporter: Reporter,
  onChange: (problems: Diagnostic[]) => void,
): Problems {
  /** An App may throw the same error on every frame that it draws. */
  const heard = new Set<string>();
  let problems: Diagnostic[] = [];
  let timer: NodeJS.Timeout | undefined;

  function add(problem: Diagnostic): void {
    if (problems.length >= maxProblems) return;
    problems = [...problems, problem];
    onChange(problems);
    const { code, severity, message, sourcePath, line } = problem;
    const place = [sourcePath, line].filter(Boolean).join(':');
    reporter.log({
      producer: 'mcp',
      kind: 'app.fault',
      level: severity,
      // Trace shows the summary, and an error's message may hold the App's data.
      summary: `${code} in the App ${resource.uri}${place && `, at ${place}`}`,
      context: { mcpSessionId: session.id, epochId: session.lease.epoch.id },
      details: { message },
    });
  }

  function onSilence(): void {
    // An error at the start says more than the silence that follows it.
    if (problems.some(({ severity }) => severity === 'error')) return;
    const message = `The App ${resource.uri} has not finished its handshake in ${handshakeMs / 1000} s, so it gets no input and no result.`;
    add(diagnostic('AB8285', message, placeInSource(session.lease, resource.html, [])));
  }

  return {
    add,
    addError(report) {
      const key = JSON.stringify(report);
      if (heard.has(key)) return true;
      if (problems.length >= maxProblems) return false;
      heard.add(key);
      add(describeError(session.lease, resource, report));
      return true;
    },
    awaitHandshake() {
      clearTimeout(timer);
      timer = setTimeout(onSilence, handshakeMs).unref();
    },
    stopWaiting(hasShakenHands) {
      clearTimeout(timer);
      const rest = problems.filter(({ code }) => code !== 'AB8285');
      if (!hasShakenHands || rest.length === problems.length) return;
      problems = rest;
      onChange(problems);
    },
  };
}
