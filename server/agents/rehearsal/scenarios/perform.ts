import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shlex';
import type { Manifest, OptionValues, RunEvent, RunHook } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import type { Environment } from '../../../hosts/contract/install.ts';
import type { RequestPart, Step } from '../../../hosts/contract/model.ts';
import type { StagedPlugin } from '../../../hosts/contract/rehearsal.ts';
import type {
  CallEnding,
  Conversation,
  Move,
  ScenarioRules,
  StandIn,
} from '../../../hosts/contract/scenarios.ts';
import { labelOf } from '../../../hosts/wire/index.ts';
import { writeFiles } from '../../../plugin/workspace.ts';
import type { Home } from '../home.ts';
import { hooksIn, isRefusal } from '../hook-failures.ts';
import { lastWords, type ModelRequest } from '../model.ts';
import type { Cue, Played, PlayedTurn, Stage } from '../stage.ts';
import { type ScriptedUser, scriptUser } from './answers.ts';

export type Ending = CallEnding | 'blocked' | 'unreached';

/** What became of one move. */
export interface Observed {
  readonly ending: Ending;
  /** What the host said of it: a call's result, or else its hooks' output. */
  readonly words: string;
  /** What was new in the requests between it and the next move. The model's own replies are left out. */
  readonly sent: readonly RequestPart[];
  readonly events: readonly RunEvent[];
  /** Whether the model was asked again in the same turn. */
  readonly goesOn: boolean;
  /** The events at which a hook meant to stop something. */
  readonly refusedAt: readonly string[];
  /** A form that had no fitting answer, or an answer that no form asked for. */
  readonly answersFault?: string;
}

export interface Performance extends Conversation {
  readonly userConfig?: OptionValues;
  /** Added to the host's environment. */
  readonly env?: Environment;
  /** Fits a move to the folders of the play. */
  readonly place?: (move: Move, home: Home) => Move;
  readonly setUp?: (home: Home) => void;
  /** Of the files that `setUp` writes. */
  readonly paths?: readonly string[];
  /** Told, before each reply of the model and at the end, how many moves are over. */
  readonly onOver?: (count: number, home: Home) => void;
}

/** One host, ready to play conversations with one plugin. */
export interface Performer {
  readonly stage: Stage;
  readonly rules: ScenarioRules;
  /** A new folder that goes with the stage. */
  folder(): string;
  /** The first move is a prompt. Gives what became of each. */
  perform(performance: Performance): Promise<{ observed: Observed[]; played: Played }>;
}

const promptEvents = /^(UserPrompt|SessionStart$|PreCompact$)/;
const callEvents = /^(PreToolUse|PermissionRequest)$/;
const callId = (index: number): string => `step_${index}`;

/** Gives the parts of each request that no earlier one had. A text that is sent once more counts again. */
function newPartsOf(): (request: ModelRequest) => RequestPart[] {
  const known = new Set<string>();
  return ({ parts }) => {
    const counts = new Map<string, number>();
    return parts.filter(({ place, callId: id, text }) => {
      const key = `${place} ${id} ${text}`;
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      const isNew = !known.has(`${count} ${key}`);
      known.add(`${count} ${key}`);
      return isNew && place !== 'reply';
    });
  };
}

/** Where the events of each of the model's moves begin. Those before the first are the prompt's. */
function startsOf(steps: readonly Step[], events: readonly RunEvent[]): number[] {
  let from = 0;
  return steps.map((step) => {
    const isStart = (event: RunEvent): boolean =>
      'id' in step
        ? event.type === 'tool-call' && event.callId === step.id
        : event.type === 'message' && event.role === 'assistant' && !event.parent;
    const found = events.slice(from).findIndex(isStart);
    from = found < 0 ? events.length : from + found + 1;
    return found < 0 ? from : from - 1;
  });
}

function endingOf(
  rules: ScenarioRules,
  move: Move,
  { sent, events, goesOn, refusedAt }: Omit<Observed, 'ending' | 'words'>,
): Ending {
  const isRefused = (names: RegExp): boolean => refusedAt.some((event) => names.test(event));
  if ('say' in move) return goesOn ? 'blocked' : 'ran';
  if ('call' in move) {
    const ending = rules.endingOf(events);
    // Where a skill is a file to read, one that is not listed has no file.
    if (ending === 'failed' && 'skill' in move.call) return 'unoffered';
    return ending === 'refused' && isRefused(callEvents) ? 'blocked' : ending;
  }
  const { skill, text } = move.prompt;
  if (!goesOn && isRefused(promptEvents)) return 'blocked';
  if (!goesOn && hooksIn(events).some(({ isError }) => isError)) return 'refused';
  if (skill) return sent.some((part) => part.text.includes(rules.commandMark(skill))) ? 'ran' : 'unoffered';
  // A host carries out a command of its own without the model.
  return goesOn || text.startsWith('/') ? 'ran' : 'refused';
}

function wordsOf({ sent, events }: Pick<Observed, 'sent' | 'events'>, id: string): string {
  const told = events.flatMap((event) =>
    event.type === 'hook' || (event.type === 'message' && event.role === 'system' && !event.isError)
      ? event.text
      : [],
  );
  const result = events.find((event) => event.type === 'tool-result' && event.callId === id);
  const given =
    sent.find((part) => part.callId === id)?.text ??
    (result?.type === 'tool-result' ? result.text : undefined);
  return (given ?? told.join('\n')).trim();
}

/** The indexes of each turn's moves. A turn starts with its prompt. */
function turnsOf(moves: readonly Move[]): number[][] {
  const turns: number[][] = [];
  for (const [index, move] of moves.entries())
    if ('prompt' in move) turns.push([index]);
    else turns.at(-1)?.push(index);
  return turns;
}

function observe(
  rules: ScenarioRules,
  moves: readonly Move[],
  turns: readonly PlayedTurn[],
  refuses: (hook: RunHook) => boolean,
): Observed[] {
  const newParts = newPartsOf();
  return turnsOf(moves).flatMap((indexes, turn) => {
    const { events = [], requests = [], subagentRequests = [], steps = [] } = turns[turn] ?? {};
    const reached = steps.slice(0, indexes.length - 1).map(({ step }) => step);
    const starts = [0, ...startsOf(reached, events)];
    return indexes.map((index, place): Observed => {
      const move = moves[index];
      if (!move || place > reached.length)
        return { ending: 'unreached', words: '', sent: [], events: [], goesOn: false, refusedAt: [] };
      const isLast = place === reached.length;
      const own = events.slice(starts[place], starts[place + 1]);
      const startsAgent = own.some((event) => event.type === 'tool-call' && /agent$/i.test(event.name));
      const asked = [
        ...requests.slice(place, isLast ? undefined : place + 1),
        ...(startsAgent ? subagentRequests : []),
      ];
      const refusedAt = hooksIn(own).flatMap((hook) => (refuses(hook) ? hook.event : []));
      const seen = { sent: asked.flatMap(newParts), events: own, goesOn: place < requests.length, refusedAt };
      return { ...seen, ending: endingOf(rules, move, seen), words: wordsOf(seen, callId(index)) };
    });
  });
}

/** Lets one command at a time only seem to run. `hold()` without an answer lets the next one run. */
function openStandIn(
  rules: ScenarioRules,
  folder: string,
): { env: Environment; hold(answer?: StandIn): void } {
  const held = join(folder, 'held');
  const { files, env } = rules.standInShell(
    folder,
    `[ ! -e ${quote(held)} ] || { . ${quote(held)}; exit 1; }`,
  );
  writeFiles(folder, files);
  return {
    env,
    hold(answer) {
      if (!answer) return rmSync(held, { force: true });
      const printed = answer.output === undefined ? '"$command"' : quote(answer.output);
      writeFileSync(held, `printf %s ${printed}\nexit ${answer.exitCode ?? 0}\n`);
    },
  };
}

export function createPerformer(
  stage: Stage,
  rules: ScenarioRules,
  manifest: Manifest,
  placePlugin: (folder: string, userConfig?: OptionValues) => Promise<StagedPlugin>,
): Performer {
  let folders = 0;
  let proven: Promise<void> | undefined;

  function folder(): string {
    const path = stage.path(`scenario-${++folders}`);
    mkdirSync(path);
    return path;
  }

  async function play(performance: Performance, plugins: StagedPlugin[]): ReturnType<Performer['perform']> {
    const { moves, files, args, sessionParams, place = (move) => move, setUp, onOver } = performance;
    const standIn = moves.some((move) => 'standIn' in move) ? openStandIn(rules, folder()) : undefined;
    const turns: { prompt: Extract<Move, { prompt: unknown }>['prompt']; steps: Cue[] }[] = [];
    let users: ScriptedUser[] = [];
    let current = 0;
    const played = await stage.play({
      plugins,
      files,
      args,
      turns,
      env: { ...performance.env, ...standIn?.env },
      sessionParams,
      waitsForServers: true,
      answer: (question) => (users[current] ?? scriptUser()).reply(question),
      // The moves name the play's folders, which are known only from here on.
      setUp(home) {
        setUp?.(home);
        const placed = moves.map((move) => place(move, home));
        users = placed.map((move) => scriptUser('call' in move ? move.answers : []));
        const cueAt =
          (index: number): Cue =>
          () => {
            onOver?.(index, home);
            current = Math.min(index, moves.length - 1);
            const move = placed[index];
            if (!move || !('call' in move)) return { say: move && 'say' in move ? move.say : lastWords };
            standIn?.hold(move.standIn);
            return { ...move.call, id: callId(index) };
          };
        for (const [first = 0, ...rest] of turnsOf(placed)) {
          const move = placed[first];
          const steps = [...rest, first + rest.length + 1].map(cueAt);
          if (move && 'prompt' in move) turns.push({ prompt: move.prompt, steps });
        }
      },
    });
    onOver?.(moves.length, played);
    const refuses = (hook: RunHook): boolean => isRefusal(stage, manifest, hook);
    const observed = observe(rules, moves, played.turns, refuses).map(async (each, index) => ({
      ...each,
      answersFault: await users[index]?.fault(),
    }));
    return { observed: await Promise.all(observed), played };
  }

  /** A guard's test may hold `rm -rf /`. So a harmless command first shows that this host takes the stand-in. */
  async function proveStandIn({ files, setUp }: Partial<Performance> = {}): Promise<void> {
    const output = 'It only seemed to run.';
    const move = { call: { shell: 'echo It ran.', inBash: true }, standIn: { output } };
    const { observed } = await play({ files, setUp, moves: [{ prompt: { text: 'Go.' } }, move] }, []);
    const words = observed[1]?.words ?? '';
    if (words.includes(output)) return;
    const message = `${labelOf(stage.host)} does not take the stand-in for its shell. It said: ${JSON.stringify(words)}`;
    throw new DiagnosticError('AB9131', message);
  }

  return {
    stage,
    rules,
    folder,
    async perform(performance) {
      if (performance.moves.some((move) => 'standIn' in move)) {
        const { files = {}, paths = Object.keys(files) } = performance;
        // A host's settings for the project are in a hidden folder, and could lead it to another shell.
        if (paths.some((path) => /^\.[^/]+\//.test(path))) await proveStandIn(performance);
        else {
          proven ??= proveStandIn();
          await proven;
        }
      }
      // A plugin may change its own folder, so each conversation gets a copy.
      return play(performance, [await placePlugin(join(folder(), 'marketplace'), performance.userConfig)]);
    },
  };
}
