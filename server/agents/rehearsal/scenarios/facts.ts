import type { RunState, Verdict } from '../../../../generated/types.ts';
import { fields, isObject, textOf, tryParseJson } from '../../../base/json.ts';
import { labelOf } from '../../../hosts/wire/index.ts';
import { stateDifferences } from '../../../invoke/fixtures/differences.ts';
import { matchesText } from '../../../invoke/fixtures/placeholders.ts';
import type { Mask } from '../../runs/mask.ts';
import { hooksIn } from '../hook-failures.ts';
import { excerptLength, quoted } from '../quoted.ts';
import type { Stage } from '../stage.ts';
import type { Observed } from './perform.ts';
import { doingOf } from './scenario.ts';
import { findSent, maskedParts, nearestLine } from './seen.ts';
import type { Stored } from './state.ts';

/** What a real host did with a fixture's event or call. */
export interface Sighting {
  readonly stage: Stage;
  readonly observed: Observed;
  readonly before?: Observed;
  /** A seeded state on disk, from when the last move was over until the conversation was. */
  readonly stored: readonly Stored[];
  /** Moves a text from the folders of our own run to those of the host's. */
  place(text: string): string;
}

/** Something that a host shows, and whether it did. Both texts go after "that" and "and". */
export interface Fact {
  readonly claim: string;
  readonly holds: boolean;
  readonly instead: string;
}

/** Each host passes this much on whole, and words the rest in its own way. */
const comparedLength = 1000;

/** The events whose hooks stop the step that raised them. After any other, a block only tells the model why. */
const gates = /^(PreToolUse|PermissionRequest|UserPrompt\w+|Stop|PreCompact)$/;

/** The parts of a text that reach the model whatever the host wraps them in, and in whatever order it writes JSON. */
function piecesOf(text: string, mask: Mask): string[] {
  // Where a host saves a long text, we make the file's path up.
  const pieces = text.split(/\n|\/home\/user\/\S+/).flatMap((line) => {
    if (isObject(tryParseJson(line)))
      return line.match(/"(?:[^"\\]|\\.)*":(?:"(?:[^"\\]|\\.)*"|[\w.+-]+)/g) ?? [];
    // A link or an image is only named.
    return /^\[(\w+\]|.*\]\(\S+\))$/.test(line) ? [] : line.trim() || [];
  });
  let length = 0;
  return pieces.flatMap((piece) => {
    const room = comparedLength - length;
    length += piece.length;
    return room > 0 ? mask.cut(piece, room, '') || [] : [];
  });
}

export function textFacts(text: string | undefined, { stage, observed: { sent }, place }: Sighting): Fact[] {
  const results = sent.filter((part) => part.place === 'result').map((part) => part.text);
  return piecesOf(text ?? '', stage.mask).map((piece) => {
    const holds = findSent(place(piece), sent) !== undefined;
    const given = holds ? '' : results.join('\n') || nearestLine(piece, maskedParts(sent, stage.mask));
    const instead = `${labelOf(stage.host)} ${given ? `sent:${quoted(given, stage.mask)}` : 'did not send it.'}`;
    return { claim: `the model sees ${JSON.stringify(piece)}`, holds, instead };
  });
}

export function toolFacts(succeeds: boolean, { stage, observed }: Sighting): Fact[] {
  const holds = observed.ending === (succeeds ? 'ran' : 'failed');
  return [
    {
      claim: succeeds ? 'the call succeeds' : 'the tool gives an error',
      holds,
      instead: doingOf(stage, observed),
    },
  ];
}

/** With `mayHaveMore`, hooks may have committed events of their own. */
export function commitFacts(
  ours: RunState | undefined,
  stored: Stored | undefined,
  mayHaveMore: boolean,
  { stage }: Sighting,
): Fact[] {
  if (!ours || !stored) return [];
  const [count, { revision }] = [ours.after.revision, stored];
  return [
    {
      claim: `the state reaches revision ${count}`,
      holds: mayHaveMore ? revision >= count : revision === count,
      instead: `in ${labelOf(stage.host)} it was at ${revision}.`,
    },
  ];
}

export function stateFacts(expected: unknown, actual: unknown, { stage }: Sighting): Fact[] {
  const shown = (value: unknown): string =>
    stage.mask.cut(JSON.stringify(value) ?? 'absent', excerptLength, '…');
  return stateDifferences(expected, actual, matchesText).map((found) => ({
    claim: `${found.path} is ${shown(found.expected)}`,
    holds: false,
    instead: `in ${labelOf(stage.host)} it was ${shown(found.actual)}.`,
  }));
}

function updatedFacts(command: string | undefined, { stage, observed: { events }, place }: Sighting): Fact[] {
  // The stand-in prints the command inside the host's own quoting.
  const bare = (text: string): string => text.replace(/['"\\\s]/g, '');
  if (command === undefined) return [];
  const holds = events.some(
    (event) => event.type === 'tool-result' && bare(event.text).includes(bare(place(command))),
  );
  return [
    {
      claim: `the command becomes ${JSON.stringify(command)}`,
      holds,
      instead: `${labelOf(stage.host)} was about to run another.`,
    },
  ];
}

/** Whether the hook ran, told from how many did. `others` is how many more must, and may, run for the event. */
export function firingFact(
  fires: boolean,
  others: { readonly least: number; readonly most: number },
  nativeEvent: string,
  { stage, observed: { events } }: Sighting,
): Fact {
  // A host may tell of compaction's hooks only in a message.
  const told = events.flatMap((event) =>
    event.type === 'message' ? event.text.split(`${nativeEvent} [`).slice(1) : [],
  );
  const ran = hooksIn(events).filter(({ event }) => event === nativeEvent).length || told.length;
  return {
    claim: fires ? 'the hook runs' : 'the hook does not run',
    holds: fires ? ran > others.least : ran <= others.most,
    instead: `${labelOf(stage.host)} ran ${ran} of the plugin's ${nativeEvent} hooks.`,
  };
}

function effectFacts(effect: Verdict['effect'], nativeEvent: string, { stage, observed }: Sighting): Fact[] {
  const { ending, events, goesOn, refusedAt } = observed;
  const label = labelOf(stage.host);
  if (effect === 'end-turn' || effect === 'defer')
    return [{ claim: 'the hook ends the turn', holds: !goesOn, instead: `${label} went on.` }];
  if (!gates.test(nativeEvent)) return [];
  // A hook of a later event may block what this one let through.
  const isStopped = ending === 'blocked' && (nativeEvent === 'Stop' || refusedAt.includes(nativeEvent));
  const instead =
    nativeEvent === 'Stop'
      ? `${label} ${isStopped ? 'kept the turn going' : 'ended the turn'}.`
      : doingOf(stage, observed);
  if (effect === 'block') return [{ claim: 'the hook blocks it', holds: isStopped, instead }];
  const through = { claim: 'the hook lets it through', holds: !isStopped && ending !== 'refused', instead };
  // A question that the host withdrew was never the user's to answer.
  const isAsked = events.some((event) => event.type === 'answer' && event.reply);
  if (effect === 'ask')
    return [
      through,
      {
        claim: 'the user is asked',
        holds: isAsked || ending === 'blocked',
        instead: `${label} did not ask.`,
      },
    ];
  if (effect === 'allow')
    return [through, { claim: 'the user is not asked', holds: !isAsked, instead: `${label} asked.` }];
  return [through];
}

/** What a host shows of a verdict. */
export function verdictFacts(verdict: Verdict, nativeEvent: string, sighting: Sighting): Fact[] {
  const { effect, reason, context, replacedResult, updatedInput } = verdict;
  const { sent, ending, events } = sighting.observed;
  const replaced = textOf(replacedResult) ?? textOf(fields(replacedResult).stdout);
  const told = sent.length > 0 ? [effect === 'block' ? reason : undefined, context, replaced] : [];
  const isCommand =
    ending === 'ran' && events.some((event) => event.type === 'tool-call' && event.name === 'Bash');
  return [
    ...effectFacts(effect, nativeEvent, sighting),
    ...told.flatMap((text) => textFacts(text, sighting)),
    ...(isCommand ? updatedFacts(textOf(updatedInput?.command), sighting) : []),
  ];
}
