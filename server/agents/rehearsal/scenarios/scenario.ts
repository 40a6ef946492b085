import { lstatSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type {
  Diagnostic,
  Manifest,
  Scenario,
  ScenarioFileClaim,
  ScenarioOutcome,
  ScenarioStep,
} from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { nearest } from '../../../base/diagnostics/nearest.ts';
import { holdsOf, tooSlow } from '../../../base/files/claims.ts';
import { realPathInside } from '../../../base/files/containment.ts';
import { looseText } from '../../../base/files/text.ts';
import { isFolder } from '../../../base/files/tree.ts';
import { mapTexts } from '../../../base/json.ts';
import type { Move } from '../../../hosts/contract/scenarios.ts';
import { labelOf } from '../../../hosts/wire/index.ts';
import { placeText } from '../../../invoke/fixtures/placeholders.ts';
import { isHookServer } from '../../../plugin/hooks/shared.ts';
import { hostNameOf } from '../../../plugin/leaves/host-name.ts';
import { valueFaults } from '../../../plugin/options.ts';
import { hiddenMark, type Mask } from '../../runs/mask.ts';
import type { Home } from '../home.ts';
import { failureCode, hookFailures } from '../hook-failures.ts';
import { quoted } from '../quoted.ts';
import type { Stage } from '../stage.ts';
import type { Ending, Observed, Performer } from './perform.ts';
import { type Claims, claimsOf, type ScenarioFile } from './read.ts';
import { findSent, maskedParts, nearestLine, type OwnWords } from './seen.ts';

type At = ScenarioFile['at'];

/** A step as one host plays it. */
interface Line {
  readonly step: ScenarioStep;
  readonly move: Move;
  readonly pointer: string;
  readonly claims: Claims;
}

/** The prompt of a scenario that starts with a step of the model. */
const firstPrompt = 'Go.';
const seemedToRun = '(A command that is expected to be blocked only seems to run.)';

const doings: Record<Ending, string> = {
  ran: 'ran it',
  failed: 'ran it, and it failed',
  blocked: 'blocked it',
  refused: 'did not run it, though no hook meant to block it',
  withheld: 'does not show whether its sandbox stopped it, since a hook withheld the output',
  unoffered: 'does not offer it',
  unreached: 'never came to it',
};
const wishes: Record<ScenarioOutcome, string> = { ran: 'run', failed: 'run and fail', blocked: 'be blocked' };

export const doingOf = ({ host, mask }: Stage, { ending, words }: Observed): string =>
  `${labelOf(host)} ${doings[ending]}${words ? `:${quoted(words, mask)}` : '.'}`;

function shown({ prompt, command, shell, write, tool, skill, say }: ScenarioStep, mask: Mask): string {
  const brief = (text = ''): string => JSON.stringify(mask.cut(text.trim(), 60, '…'));
  if (write) return `the write of ${write.path}`;
  const [kind, text] = Object.entries({ prompt, command, tool, skill, answer: say }).find(
    ([, each]) => each,
  ) ?? ['command', shell];
  return `the ${kind} ${brief(text)}`;
}

function unknown(
  at: At,
  pointer: string,
  what: string,
  name: string,
  known: readonly string[],
): DiagnosticError {
  const meant = nearest(name, known);
  const choices = known.length > 0 ? `It has ${known.slice(0, 20).join(', ')}.` : 'It has none.';
  const {
    code: _code,
    message,
    ...place
  } = at(pointer, 'AB9127', `The plugin has no ${what} ${JSON.stringify(name)}.`);
  return new DiagnosticError('AB9127', message, {
    ...place,
    recovery: meant ? `Did you mean ${meant}?` : choices,
  });
}

function moveOf(
  step: ScenarioStep,
  { outcome }: Claims,
  manifest: Manifest,
  { stage: { host }, rules }: Performer,
  at: At,
  pointer: string,
): Move {
  const { prompt, command, shell, write, tool, input, answers, skill, say = '' } = step;
  const plugin = manifest.application.name;

  function documentName(key: string, what: string, written: string): string {
    const all = manifest.documents.filter(({ kind }) => kind === 'skill' || kind === 'command');
    const named = all.filter((each) =>
      [`${plugin}:${each.name}`, hostNameOf(manifest, each, host)].some(
        (name) => name === written || name === `${plugin}:${written}`,
      ),
    );
    // A project's command may be a skill of another name on this host.
    const alike = all.filter(({ source }) => named.some((each) => each.source === source && !each.hostNames));
    const document = [...named, ...alike].find(({ hosts }) => hosts.includes(host)) ?? named[0];
    if (document) return hostNameOf(manifest, document, host);
    throw unknown(at, `${pointer}/${key}`, what, written, [...new Set(all.map(({ name }) => name))]);
  }

  // The host would take it for plain words, or answer it itself, and the step would pass with nothing run.
  const [, slashed] = /^\/([\w:.-]+)(?:\s|$)/.exec(prompt?.trim() ?? '') ?? [];
  if (slashed && !rules.commands.includes(slashed)) {
    const {
      code: _code,
      message,
      ...place
    } = at(`${pointer}/prompt`, 'AB9127', `A prompt cannot give ${labelOf(host)} the command /${slashed}.`);
    throw new DiagnosticError('AB9127', message, {
      ...place,
      recovery: `For one of the plugin's, write \`command: ${slashed}\`.`,
    });
  }
  if (prompt) return { prompt: { text: prompt } };
  if (command) {
    const [, name = '', text = ''] = /^\/?(\S*)\s*(.*)/s.exec(command.trim()) ?? [];
    return { prompt: { skill: documentName('command', 'command or skill', name), text } };
  }
  if (skill) return { call: { skill: documentName('skill', 'skill', skill) } };
  if (write) return { call: { write } };
  if (shell)
    return outcome[0]?.value === 'blocked'
      ? { call: { shell, inBash: true }, standIn: { output: seemedToRun } }
      : { call: { shell } };
  if (!tool) return { say };
  const servers = [...new Set(manifest.executables.mcpServers.map(({ name }) => name))].filter(
    (name) => !isHookServer(manifest, name),
  );
  const path = tool.replace(/^tool:/, '');
  const named = servers.find((name) => path.startsWith(`${name}/`));
  const server = named ?? (servers.length === 1 && !path.includes('/') ? servers[0] : undefined);
  if (server)
    return {
      call: { mcp: { plugin, server, tool: named ? path.slice(named.length + 1) : path }, input },
      answers,
    };
  throw unknown(
    at,
    `${pointer}/tool`,
    'tool',
    path,
    servers.map((name) => `${name}/${path.split('/').at(-1)}`),
  );
}

/** Why a claim about a file does not hold. */
function fileFault(
  { path, exists = true, ...claim }: ScenarioFileClaim,
  project: string,
  mask: Mask,
): string | undefined {
  const real = realPathInside(project, path);
  const isThere =
    isFolder(join(project, path, '..')) && lstatSync(join(project, path), { throwIfNoEntry: false });
  if (!exists) return isThere ? `Expected no file ${path}, and there is one.` : undefined;
  if (!real)
    return `Expected the file ${path}, and ${isThere ? 'it is a link to nothing in the project' : 'there is none'}.`;
  const claims = Object.entries(claim).map(([verb, text]) => `${verb} ${JSON.stringify(text)}`);
  if (claims.length === 0) return undefined;
  const expected = `Expected that ${path} ${claims.join(' and ')}`;
  if (!statSync(real).isFile()) return `${expected}, and it is no file.`;
  const text = looseText(readFileSync(real));
  const holds = holdsOf(text, claim);
  if (holds === undefined) return `${expected}. ${tooSlow}`;
  return holds ? undefined : `${expected}, and it holds:${quoted(text, mask)}`;
}

function outcomeFault(
  stage: Stage,
  { step, pointer, claims }: Line,
  observed: Observed,
  at: At,
): Diagnostic | undefined {
  const { host, mask } = stage;
  const { ending } = observed;
  const [{ value: expected = 'ran', pointer: written = pointer } = {}] = claims.outcome;
  // A command's exit code is its own affair.
  if (ending === expected || (step.shell && ending === 'failed' && expected === 'ran')) return undefined;
  if (ending === 'unoffered') {
    const message = `${labelOf(host)} does not offer ${shown(step, mask)}${observed.words ? `:${quoted(observed.words, mask)}` : '.'}`;
    return at(pointer, 'AB9127', message);
  }
  const doing = step.say
    ? `${labelOf(host)} ${ending === 'blocked' ? `kept the turn going:${quoted(observed.words, mask)}` : 'ended the turn.'}`
    : doingOf(stage, observed);
  const wish = step.say && expected === 'ran' ? 'end the turn' : wishes[expected];
  return at(written, 'AB9123', `Expected ${shown(step, mask)} to ${wish}, and ${doing}`);
}

/** A host may repeat a command or a path in what it says of it, and sends each prompt on. */
function ownWordsOf(lines: readonly Line[], fill: (text: string) => string): OwnWords {
  const commands = lines.flatMap(({ step }) => (step.shell ? fill(step.shell) : (step.write?.path ?? [])));
  const prompts = lines.flatMap(({ move }) =>
    'prompt' in move
      ? [
          fill(`${move.prompt.skill ?? ''} ${move.prompt.text}`),
          fill(move.prompt.text),
          move.prompt.skill ?? '',
        ]
      : [],
  );
  return ({ place }) => (place === 'result' ? commands : [...commands, ...prompts]);
}

interface Evidence {
  readonly stage: Stage;
  readonly at: At;
  readonly all: readonly Observed[];
  readonly own: OwnWords;
  fill(text: string): string;
}

function textFaults(
  { seen, notSeen }: Claims,
  observed: readonly Observed[],
  evidence: Evidence,
): Diagnostic[] {
  const { stage, at, all, own, fill } = evidence;
  const { host, mask } = stage;
  const sent = observed.flatMap((each) => each.sent);

  function instead(text: string): string {
    if (findSent(text, sent) !== undefined)
      return "it is only in the scenario's own words, which do not count.";
    if (
      findSent(
        text,
        all.flatMap((each) => each.sent),
        own,
      ) !== undefined
    )
      return `${labelOf(host)} sent it at another step.`;
    if (sent.length === 0) return `${labelOf(host)} sent the model nothing.`;
    const results = observed.length === 1 ? sent.filter(({ place }) => place === 'result') : [];
    const near = nearestLine(text, maskedParts(sent, mask));
    if (results.length > 0 && !near)
      return `${labelOf(host)} sent:${quoted(results.map((part) => part.text).join('\n'), mask)}`;
    return `${labelOf(host)} did not send it.${near ? ` The nearest line is:${quoted(near, mask)}` : ''}`;
  }

  return [
    ...seen.flatMap(({ value, pointer }) =>
      findSent(fill(value), sent, own) === undefined
        ? at(
            pointer,
            'AB9124',
            `Expected the model to see ${JSON.stringify(value)}, and ${instead(fill(value))}`,
          )
        : [],
    ),
    ...notSeen.flatMap(({ value, pointer }) => {
      if (findSent(fill(value), sent) === undefined) return [];
      const message = `Expected the model not to see ${JSON.stringify(value)}, and ${labelOf(host)} sent:`;
      const found = findSent(fill(value), maskedParts(sent, mask)) ?? hiddenMark;
      return at(pointer, 'AB9124', message + quoted(found, mask));
    }),
  ];
}

function linesOf({ steps }: Scenario, manifest: Manifest, performer: Performer, at: At): Line[] {
  const { host } = performer.stage;
  const lines = steps.flatMap((step, index): Line[] => {
    if (step.hosts?.every((each) => each !== host)) return [];
    const pointer = `/steps/${index}`;
    const claims = claimsOf(step.expect, `${pointer}/expect`, host);
    return [{ step, pointer, claims, move: moveOf(step, claims, manifest, performer, at, pointer) }];
  });
  if (lines[0] && 'prompt' in lines[0].move) return lines;
  const move = { prompt: { text: firstPrompt } };
  return [
    { step: { prompt: firstPrompt }, pointer: '/steps', claims: claimsOf(undefined, ''), move },
    ...lines,
  ];
}

/** Plays a scenario on the performer's host, and gives what is not as expected. */
export async function playScenario(
  performer: Performer,
  manifest: Manifest,
  scenario: Scenario,
  at: At,
): Promise<Diagnostic[]> {
  const { stage } = performer;
  const { host, mask } = stage;
  const misfits = valueFaults(manifest, scenario.userConfig);
  if (misfits.length > 0) return misfits.map(([key, message]) => at(`/userConfig/${key}`, 'AB4052', message));
  const lines = linesOf(scenario, manifest, performer, at);
  const whole = claimsOf(scenario.expect, '/expect', host);
  const allClaims = [...lines.map(({ claims }) => claims), whole];
  if (allClaims.every((claims) => Object.values(claims).flat().length === 0)) {
    const recovery = 'Expect something of it, or leave it out of `hosts`.';
    return [{ ...at('/steps', 'AB9121', `The scenario expects nothing of ${labelOf(host)}.`), recovery }];
  }
  const filler =
    ({ project, home }: Home) =>
    (text: string) =>
      placeText(text, { workspace: project, home });
  const filesFaults = ({ file }: Claims, played: Home): Diagnostic[] =>
    file.flatMap(({ value: { path, ...claim }, pointer }) => {
      const fault = fileFault({ ...mapTexts(claim, filler(played)), path }, played.project, mask);
      return fault ? at(pointer, 'AB9125', fault) : [];
    });

  // A later step may change a file again, so each step's are looked at as soon as it is over.
  const ofFiles: Diagnostic[][] = [];
  const { observed, played: home } = await performer.perform({
    moves: lines.map(({ move }) => move),
    files: scenario.files,
    userConfig: scenario.userConfig ?? {},
    place(move, played) {
      if (!('call' in move && 'write' in move.call)) return mapTexts(move, filler(played));
      const { path, text } = move.call.write;
      return { call: { write: { path: join(played.project, path), text: filler(played)(text) } } };
    },
    onOver(count, played) {
      for (const { claims } of lines.slice(ofFiles.length, count)) ofFiles.push(filesFaults(claims, played));
    },
  });

  const fill = filler(home);
  const evidence = { stage, at, fill, all: observed, own: ownWordsOf(lines, fill) };
  const faults = lines.flatMap((line, index) => {
    const [before, now] = [observed[index - 1], observed[index]];
    if (!now || now.ending === 'unreached') {
      if (before?.ending === 'unreached') return [];
      const why = before?.words ? `:${quoted(before.words, mask)}` : '.';
      return at(
        line.pointer,
        'AB9126',
        `${labelOf(host)} never came to ${shown(line.step, mask)}. The turn ended before it${why}`,
      );
    }
    const ofOutcome = outcomeFault(stage, line, now, at);
    if (now.answersFault)
      return [at(line.pointer, 'AB9132', now.answersFault), ...(ofOutcome ? [ofOutcome] : [])];
    return (
      ofOutcome ?? [
        ...hookFailures(stage, manifest, now.events).map((message) =>
          at(line.pointer, failureCode(manifest, home), message),
        ),
        ...textFaults(line.claims, [now], evidence),
        ...(ofFiles[index] ?? []),
      ]
    );
  });
  return [...faults, ...textFaults(whole, observed, evidence), ...filesFaults(whole, home)];
}
