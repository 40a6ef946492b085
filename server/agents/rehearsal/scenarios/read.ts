import { readFileSync, statSync } from 'node:fs';
import { basename, posix, relative } from 'node:path';
import type {
  Diagnostic,
  Host,
  Scenario,
  ScenarioClaims,
  ScenarioExpectation,
  ScenarioStep,
} from '../../../../generated/types.ts';
import { validateScenario } from '../../../../generated/validators/scenario.ts';
import { DiagnosticError, failureDiagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { nearest } from '../../../base/diagnostics/nearest.ts';
import { claimFault } from '../../../base/files/claims.ts';
import { relativeInside } from '../../../base/files/containment.ts';
import { decodeText, looseText } from '../../../base/files/text.ts';
import { walkTree } from '../../../base/files/tree.ts';
import { fields } from '../../../base/json.ts';
import { sizeText } from '../../../base/limits.ts';
import { isHidden, SourceTree } from '../../../base/source/source-tree.ts';
import { readYamlFile, type YamlFile } from '../../../base/source/yaml.ts';
import { defineFormat, type Format } from '../../../base/store/format.ts';
import { allHosts } from '../../../hosts/index.ts';
import { filesFault, fixturesFolder } from '../../../invoke/fixtures/files.ts';
import { anyText } from '../../../invoke/fixtures/placeholders.ts';

export const scenarioFormat: Format<Scenario> = defineFormat({ version: 1, validate: validateScenario });

const scenariosFolder = `${fixturesFolder}/scenarios`;
const maxBytes = 2 ** 20;
const extension = /\.ya?ml$/i;

/** One file of the scenarios' folder. It has a scenario, or diagnostics that say why not. */
export interface ScenarioFile extends YamlFile<Scenario> {
  /** Absent for one that is not in the plugin. */
  readonly path?: string;
  readonly name: string;
}

/** One thing that is expected, with the JSON Pointer of the place where it is written. */
export interface Written<Value> {
  readonly value: Value;
  readonly pointer: string;
}

type Item<Value> = Value extends readonly (infer Each)[] ? Each : NonNullable<Value>;

export type Claims = { readonly [Key in keyof ScenarioClaims]-?: Written<Item<ScenarioClaims[Key]>>[] };

const actions = ['prompt', 'command', 'shell', 'write', 'tool', 'skill', 'say'] as const;
const namedHosts: readonly Host[] = allHosts.filter(({ rehearsal }) => rehearsal).map(({ id }) => id);
const claimKeys = ['outcome', 'seen', 'notSeen', 'file'];

/** The keys that belong at each place, by the end of its pointer. */
const keysAt: readonly [RegExp, readonly string[]][] = [
  [/^$/, ['version', 'description', 'hosts', 'files', 'userConfig', 'steps', 'expect']],
  [/^\/steps\/\d+$/, [...actions, 'input', 'answers', 'hosts', 'expect']],
  [/\/write$/, ['path', 'text']],
  [/\/file(\/\d+)?$/, ['path', 'exists', 'contains', 'equals', 'matches']],
  [/\/expect$/, [...claimKeys, ...namedHosts]],
  [/\/expect\/\w+$/, claimKeys],
];

function withKnownKeys(found: Diagnostic): Diagnostic {
  const [, parent = '', key = ''] = /^(.*)\/([^/]*)$/.exec(found.pointer ?? '') ?? [];
  const known = keysAt.find(([place]) => place.test(parent))?.[1];
  if (!known || !found.message.endsWith('is not a known field.')) return found;
  const meant = nearest(key, known);
  return { ...found, recovery: meant ? `Did you mean \`${meant}\`?` : `Here it takes ${known.join(', ')}.` };
}

/** What is expected of one host, or of a host that is not named. `pointer` leads to `expect`. */
export function claimsOf(expect: ScenarioExpectation | undefined, pointer: string, host?: Host): Claims {
  const byHost: Partial<Record<Host, ScenarioExpectation>> & ScenarioClaims =
    typeof expect === 'object' ? expect : {};
  const layers = [
    { written: host && byHost[host], at: `${pointer}/${host}` },
    { written: expect, at: pointer },
  ];
  function all<Value>(key: string, pick: (claims: ScenarioClaims) => Value | Value[] | undefined) {
    for (const { written = {}, at } of layers) {
      const value = pick(typeof written === 'string' ? { outcome: written } : written);
      if (Array.isArray(value))
        return value.map((each, n) => ({ value: each, pointer: `${at}/${key}/${n}` }));
      if (value !== undefined) return [{ value, pointer: `${at}/${key}` }];
    }
    return [];
  }
  return {
    outcome: all('outcome', ({ outcome }) => outcome),
    seen: all('seen', ({ seen }) => seen),
    notSeen: all('notSeen', ({ notSeen }) => notSeen),
    file: all('file', ({ file }) => file),
  };
}

type Fault = readonly [pointer: string, message: string];

function claimFaults(scenario: Scenario, pointer: string, step?: ScenarioStep): Fault[] {
  const { expect } = step ?? scenario;
  const faults = namedHosts.flatMap((host): Fault[] => {
    const isPlayed = [scenario.hosts, step?.hosts].every(
      (hosts?: readonly Host[]) => hosts?.includes(host) ?? true,
    );
    if (!isPlayed && host in fields(expect))
      return [[`${pointer}/${host}`, `\`hosts\` leaves out ${host}, so this would never be checked.`]];
    const { outcome, seen, notSeen, file } = claimsOf(expect, pointer, host);
    const isCall = !(step?.prompt ?? step?.command ?? step?.say);
    return [
      ...outcome.flatMap(({ value, pointer: at }): Fault[] => {
        if (!step) return [[at, `Only a step has an outcome. Move \`expect: ${value}\` under one.`]];
        return value === 'failed' && !isCall ? [[at, 'Only a call of the model can be `failed`.']] : [];
      }),
      ...[...seen, ...notSeen]
        .filter(({ value }) => !value.replaceAll(anyText, '').trim())
        .map(
          ({ pointer: at }): Fault => [at, `\`${anyText}\` alone matches anything. Put some text beside it.`],
        ),
      ...file.flatMap(({ value, pointer: at }): Fault[] => {
        const fault = claimFault(value);
        return fault ? [[`${at}/${fault.field}`, `\`${fault.field}\` ${fault.complaint}.`]] : [];
      }),
    ];
  });
  return [...new Map(faults)];
}

function stepFaults(step: ScenarioStep, pointer: string, scenario: Scenario): Fault[] {
  const { hosts } = scenario;
  const [first, second] = actions.filter((action) => step[action] !== undefined);
  if (!first) return [[pointer, `The step does nothing. Give it one of ${actions.join(', ')}.`]];
  if (second)
    return [
      [`${pointer}/${second}`, `The step has both \`${first}\` and \`${second}\`. Start each with a dash.`],
    ];
  const ofTool = (['input', 'answers'] as const).find((key) => step[key]);
  if (ofTool && first !== 'tool')
    return [[`${pointer}/${ofTool}`, `Only a \`tool\` step takes \`${ofTool}\`.`]];
  if (hosts && step.hosts && !step.hosts.some((host) => hosts.includes(host)))
    return [[`${pointer}/hosts`, "The step is for none of the scenario's hosts, so it would never run."]];
  return claimFaults(scenario, `${pointer}/expect`, step);
}

export function parseScenario(path: string, text: string): YamlFile<Scenario> {
  const { value, diagnostics, at } = readYamlFile(path, text, { format: scenarioFormat, code: 'AB9120' });
  if (!value) return { diagnostics: diagnostics.map(withKnownKeys), at };
  const ofFiles = filesFault(value.files ? { files: value.files } : {});
  const faults: Fault[] = [
    ...(ofFiles ? [['/files', `The scenario ${ofFiles}.`] as const] : []),
    ...value.steps.flatMap((step, index) => stepFaults(step, `/steps/${index}`, value)),
    ...claimFaults(value, '/expect'),
  ];
  if (faults.length > 0)
    return { diagnostics: faults.map(([pointer, message]) => at(pointer, 'AB9120', message)), at };
  if ([value, ...value.steps].some(({ expect }) => expect)) return { value, diagnostics: [], at };
  return { diagnostics: [at('/steps', 'AB9121', 'The scenario expects nothing.')], at };
}

/** `path` is what messages call the file. */
function readFile(absolute: string, path: string): YamlFile<Scenario> {
  try {
    if (statSync(absolute).size <= maxBytes)
      return parseScenario(path, decodeText(readFileSync(absolute), path));
    throw new DiagnosticError('AB9120', `${path} is larger than ${sizeText(maxBytes)}.`);
  } catch (error) {
    return refused(path, error);
  }
}

function refused(sourcePath: string, error: unknown): YamlFile<Scenario> {
  const found = { sourcePath, ...failureDiagnostic(error) };
  return { diagnostics: [found], at: () => found };
}

/** A scenario that the user named by its path, which may lie anywhere. */
export function readScenarioAt(root: string, absolute: string): ScenarioFile {
  const name = basename(absolute).replace(extension, '');
  const path = relativeInside(root, absolute);
  return { name, path, ...readFile(absolute, path ?? relative('.', absolute)) };
}

/** Throws for a file that looks like a scenario, and would never be played under its name or in its folder. */
function refuseStray(path: string, absolute: string, depth: number): void {
  const refuse = (fault: string, recovery: string): never => {
    throw new DiagnosticError('AB9120', `${path} ${fault}.`, { recovery });
  };
  const isMeant = (): boolean => depth > 1 || /^steps:/m.test(looseText(readFileSync(absolute)));
  if (extension.test(path) && !path.startsWith(`${scenariosFolder}/`) && isMeant())
    refuse('is in the wrong folder', `Move it to ${scenariosFolder}/.`);
  if (depth > 1 && /\.(json|ya?ml\.txt)$/i.test(path))
    refuse('is not named as YAML', 'End its name in .yaml.');
}

/** Every scenario of the plugin, in order of path. What is wrong with one file hides no other. */
export function readScenarios(root: string): (ScenarioFile & { readonly path: string })[] {
  const tree = new SourceTree(root);
  const files = [];
  for (const { path, absolute, enter } of walkTree(root)) {
    if (path === '') enter();
    const [top = '', ...below] = path.split('/');
    const entry = posix.basename(path);
    if (top.toLowerCase() !== fixturesFolder || isHidden(entry) || entry.startsWith('_')) continue;
    if (below.length === 1 && !/^scenarios?$/i.test(entry) && !extension.test(entry)) continue;
    const name = below.slice(1).join('/').replace(extension, '') || entry;
    try {
      if (!tree.exists(path)) continue;
      if (statSync(absolute).isDirectory()) {
        enter();
        continue;
      }
      refuseStray(path, absolute, below.length);
      if (extension.test(path) && below.length > 1) files.push({ path, name, ...readFile(absolute, path) });
    } catch (error) {
      files.push({ path, name, ...refused(path, error) });
    }
  }
  return files;
}
