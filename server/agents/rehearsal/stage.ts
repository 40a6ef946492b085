import type {
  FixtureFiles,
  Host,
  Loaded,
  RunEvent,
  RunQuestion,
  RunReply,
} from '../../../generated/types.ts';
import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { openScratch } from '../../base/files/scratch.ts';
import { guardFolder } from '../../base/processes/groups.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import type { Step } from '../../hosts/contract/model.ts';
import type { RehearsalHost, StagedPlugin, Watch } from '../../hosts/contract/rehearsal.ts';
import type { Prompt, RunSpec } from '../../hosts/contract/runs.ts';
import { getHost } from '../../hosts/index.ts';
import { writeFiles } from '../../plugin/workspace.ts';
import { findHost } from '../../ship/installs/host-command.ts';
import { Mask } from '../runs/mask.ts';
import { playTurn } from '../runs/turn.ts';
import { type Home, makeHome, parentOfHomes } from './home.ts';
import { type ModelRequest, type ScriptedModel, startModel } from './model.ts';
import { variablesOf } from './options.ts';

const defaultTimeoutMs = 120_000;
const keptStderr = 64 * 1024;
export const firstPrompt = 'Hello.';

/** A step, or one that depends on what the host has sent. */
export type Cue = Step | ((request: ModelRequest) => Step);

export interface ScriptedTurn {
  readonly prompt: Prompt;
  /** The model's replies, one for each request. After the last it ends the turn. */
  readonly steps?: readonly Cue[];
  /** The same for the turn's subagents. */
  readonly subagentSteps?: readonly Cue[];
}

export interface Play extends Pick<RunSpec, 'model' | 'args' | 'sessionParams' | 'waitsForServers'> {
  readonly plugins: readonly StagedPlugin[];
  /** One conversation. The default is one prompt, which the model only answers. */
  readonly turns?: readonly ScriptedTurn[];
  readonly files?: FixtureFiles;
  /** Added to the host's environment. */
  readonly env?: Environment;
  /** By default the user allows whatever the host asks about, and answers no other question. */
  readonly answer?: (question: RunQuestion) => RunReply | Promise<RunReply>;
  /** Called before the host starts. */
  readonly setUp?: (home: Home) => void;
  readonly timeoutMs?: number;
}

export interface PlayedStep {
  readonly step: Step;
  /** From its call to the model's next reply. */
  readonly events: readonly RunEvent[];
  /** What the model was sent next. Absent when the turn ended first. */
  readonly next?: ModelRequest;
}

export interface PlayedTurn {
  readonly events: readonly RunEvent[];
  /** Without those of subagents. It is empty when the prompt was blocked. */
  readonly requests: readonly ModelRequest[];
  readonly subagentRequests: readonly ModelRequest[];
  /** Those that were reached. */
  readonly steps: readonly PlayedStep[];
}

export interface Played extends Home {
  readonly version: string;
  readonly turns: readonly PlayedTurn[];
  /** All of them, with those of the host's quitting. */
  readonly events: readonly RunEvent[];
  /** For each of the play's plugins, in order. */
  readonly loaded: readonly Loaded[];
  /** The addresses that were asked for, and are not the host's own. None was reached. */
  readonly unreached: readonly string[];
}

/** A real host behind a scripted model. Plays share nothing, and may run side by side. */
export interface Stage extends Pick<RehearsalHost, 'hookEnding'> {
  readonly host: Host;
  /** The user's own, of which a play gets little. */
  readonly env: Environment;
  /** For the texts that are told of it. What a play gives is as the host had it. */
  readonly mask: Mask;
  /** A path in a temporary folder that goes with the stage. */
  path(...segments: string[]): string;
  /** Starts the host once, in a new home and project, which stay until the stage is closed. */
  play(play: Play): Promise<Played>;
  close(): Promise<void>;
}

export interface StageOptions {
  /** Where the host is looked for. The default is this process's environment. */
  readonly env?: Environment;
  readonly signal?: AbortSignal;
  /** The default knows credentials by their shape alone. */
  readonly mask?: Mask;
}

const allowCalls = ({ kind }: RunQuestion): RunReply => ({ allow: kind === 'permission' });

function eventsOf(step: Step, events: readonly RunEvent[], nextId?: string): RunEvent[] {
  const indexOf = (id?: string): number =>
    events.findIndex((event) => event.type === 'tool-call' && event.callId === id);
  const start = 'id' in step ? indexOf(step.id) : -1;
  if (start < 0) return [];
  const rest = events.slice(start, indexOf(nextId) > start ? indexOf(nextId) : undefined);
  const end = rest.findIndex(
    (event) => event.type === 'message' && event.role === 'assistant' && !event.parent,
  );
  return end < 0 ? rest : rest.slice(0, end);
}

/** Has the model follow one turn's steps. The function that it gives puts the turn together. */
function follow(
  model: ScriptedModel,
  { steps = [], subagentSteps = [] }: ScriptedTurn,
  watch: Watch,
): (events: RunEvent[]) => PlayedTurn {
  const requests: ModelRequest[] = [];
  const subagentRequests: ModelRequest[] = [];
  const reached: Step[] = [];
  model.follow((request) => {
    watch.asked(request.parts);
    const [cues, log] = request.isSubagent ? [subagentSteps, subagentRequests] : [steps, requests];
    const cue = cues[log.push(request) - 1];
    const step = typeof cue === 'function' ? cue(request) : cue;
    if (step && !request.isSubagent) reached.push(step);
    return step;
  });
  return (events) => ({
    events,
    requests,
    subagentRequests,
    steps: reached.map((step, index) => {
      const following = reached[index + 1];
      const nextId = following && 'id' in following ? following.id : undefined;
      return { step, events: eventsOf(step, events, nextId), next: requests[index + 1] };
    }),
  });
}

/** Throws a coded error when the host cannot be rehearsed or is not on PATH. */
export async function openStage(
  host: Host,
  { env = process.env, signal, mask = new Mask([]) }: StageOptions = {},
): Promise<Stage> {
  const definition = getHost(host);
  const { label } = definition;
  const parts = await Promise.all([definition.runs?.(), definition.rehearsal?.()]);
  const [driver, rehearsal] = parts;
  if (!driver || !rehearsal) throw new DiagnosticError('AB9101', `${label} cannot be rehearsed.`);
  const command = findHost(driver.program, env);
  if (!command) {
    const message = `${label} was not found: there is no ${driver.program.executable} on PATH.`;
    throw new DiagnosticError('AB9100', message, { hosts: [host] });
  }
  const scratch = await openScratch(parentOfHomes(rehearsal));
  const release = guardFolder(scratch.path());
  const closing = new AbortController();
  const plays: Promise<unknown>[] = [];

  const perform = async (play: Play, root: string, model: ScriptedModel): Promise<Played> => {
    const { plugins, turns = [{ prompt: { text: firstPrompt } }], timeoutMs = defaultTimeoutMs } = play;
    const home = makeHome(root, [rehearsal], model.url, env);
    writeFiles(home.project, play.files);
    const watch = rehearsal.watch(home, plugins);
    play.setUp?.(home);
    const deadline = AbortSignal.timeout(timeoutMs);
    const stopped = AbortSignal.any([closing.signal, ...(signal ? [signal] : [])]);
    const unsaved = definition.wire.savedOptions ? [] : plugins.flatMap(({ options = [] }) => options);
    let printed = '';
    const run = driver.start({
      ...watch.spec,
      command,
      args: [...(watch.spec.args ?? []), ...(play.args ?? [])],
      model: play.model,
      sessionParams: play.sessionParams,
      waitsForServers: play.waitsForServers,
      cwd: home.project,
      env: { ...home.env, AGENT_BUNDLE_STATE_ROOT: `${root}/state`, ...variablesOf(unsaved), ...play.env },
      signal: AbortSignal.any([stopped, deadline]),
      onStderr(text) {
        printed = (printed + text).slice(-keptStderr);
        watch.spec.onStderr?.(text);
      },
    });
    try {
      const played: PlayedTurn[] = [];
      let session: { id?: string; hostVersion?: string } | undefined;
      for (const turn of turns) {
        const finish = follow(model, turn, watch);
        const { events, end } = await playTurn(run, turn.prompt, async (question) => {
          await watch.beforeAnswer?.(run.request);
          return (play.answer ?? allowCalls)(question);
        });
        // A hook can interrupt a turn, which is then as far as the turn goes.
        const isInterrupted =
          end.of === 'turn' && end.status === 'cancelled' && !stopped.aborted && !deadline.aborted;
        if (end.status !== 'completed' && !isInterrupted) throw new Error(end.reason ?? 'It was stopped.');
        played.push(finish(events));
        session = end.session;
      }
      const loadedOf = plugins.length > 0 ? await watch.ask(run.request, session?.id) : undefined;
      await run.close();
      const events = played.flatMap((turn) => turn.events);
      for await (const event of run.events) events.push(event);
      return {
        ...home,
        version: session?.hostVersion ?? 'unknown',
        turns: played,
        events,
        loaded: loadedOf ? plugins.map(loadedOf) : [],
        unreached: [...model.refused].filter((address) => !rehearsal.ownAddresses.includes(address)),
      };
    } catch (error) {
      stopped.throwIfAborted();
      const reason = deadline.aborted
        ? `It was stopped after ${timeoutMs / 1000} s.`
        : `${errorMessage(error)} ${mask.text(printed).slice(-1000)}`.trim();
      throw new DiagnosticError('AB9102', `${label} did not finish the rehearsal. ${reason}`, {
        hosts: [host],
      });
    } finally {
      await run.close();
    }
  };

  return {
    host,
    env,
    mask,
    hookEnding: rehearsal.hookEnding,
    path: scratch.path,
    play(play) {
      const root = scratch.path(`play-${plays.length}`);
      const playing = startModel([rehearsal.model]).then((model) =>
        perform(play, root, model).finally(model.close),
      );
      plays.push(playing.catch(() => {}));
      return playing;
    },
    async close() {
      closing.abort();
      await Promise.all(plays);
      await scratch.remove();
      release();
    },
  };
}
