import { useMemo } from 'react';
import type {
  FixtureListing,
  Invocation,
  InvocationRequest,
  Leaf,
  Surface,
} from '../../../client/browser.ts';
import { useStatus } from '../../shared/connection/project.ts';
import { type Input, useInput } from '../../shared/form/input-editors.tsx';
import { isObject, member, printJson, sameJson } from '../../ui/json.ts';
import { store, useStored } from '../../ui/stored.ts';
import { inputFlag, relaxedSchema } from '../command/argv.ts';
import {
  type Arguments,
  type Program,
  storeArguments,
  useArguments,
  wordsFor,
} from '../command/use-arguments.ts';
import {
  allHosts,
  type Choice,
  choicesOf,
  fixtureOfHost,
  fixturesFor,
  hostOf,
  surfaceLabel,
  wordsOf,
} from './choices.ts';

/** All that a person sets before Run. A fixture is one, and so is a recorded run. */
export interface Setup {
  label: string;
  input: unknown;
  words?: string[];
  /** Tells apart fixtures that have the same input. */
  fixtureId?: string;
}

export interface Draft {
  choices: Choice[];
  choice: Choice;
  choose: (label: string) => void;
  input: Input;
  /** Present where the choice starts a command or a script. */
  args: Arguments | undefined;
  fixtures: FixtureListing[];
  /** The fixture that was picked, or a built-in one, for as long as the input equals it. */
  fixture: FixtureListing | undefined;
  /** Marks the input as this fixture's or, without an id, as the user's own. */
  pickFixture: (id?: string) => void;
  /** Why the input cannot be sent. */
  error: string | undefined;
  runs: Pick<InvocationRequest, 'surface' | 'input' | 'fixtureId'>[];
  setupOf: (fixture: FixtureListing) => Setup;
  matches: (setup: Setup) => boolean;
  apply: (setup: Setup) => void;
  /** Stores the input that was read from the run on show, which would vanish with that run. */
  keep: () => void;
}

/** No fixture has this id. */
const noFixture = '/';

export function recordedSetup(invocations: Invocation[], isComparison: boolean): Setup | undefined {
  const [first] = invocations;
  if (!first) return undefined;
  if (!isComparison)
    return {
      label: surfaceLabel(first.surface),
      input: first.input,
      words: wordsOf(first.surface),
      fixtureId: first.fixtureId,
    };
  return {
    label: allHosts,
    input: Object.fromEntries(invocations.map(({ surface, input }) => [hostOf(surface), input])),
  };
}

function hostsError({ surfaces }: Choice, value: unknown): string | undefined {
  const hosts: unknown[] = surfaces.map(hostOf);
  const keys = isObject(value) ? Object.keys(value) : [];
  if (keys.length > 0 && keys.every((key) => hosts.includes(key))) return undefined;
  return `Give an object with an envelope under one or more of: ${hosts.join(', ')}.`;
}

export function useDraft(leaf: Leaf, program: Program | undefined, recorded: Setup | undefined): Draft {
  // The project's name is in each key, since projects that use the same port share the browser's storage.
  const place = `${useStatus()?.name}:${leaf.key}`;
  const choices = useMemo(() => choicesOf(leaf), [leaf]);
  const named = (label: string | undefined): Choice | undefined =>
    choices.find((each) => each.label === label && !each.unavailable);
  const [chosen = recorded?.label, choose] = useStored(`surface:${place}`);
  const [first] = leaf.surfaces ?? [];
  const choice = named(chosen) ?? named(first && surfaceLabel(first)) ?? { label: '', surfaces: [] };
  const [surface] = choice.surfaces;
  // Each host has an envelope of its own. Every other surface takes the route's one input.
  const inputName = (label: string): string =>
    `input:${place}${hostOf(named(label)?.surfaces[0]) ? `:${label}` : ''}`;

  const fixtures = fixturesFor(leaf, choice);
  const [picked = recorded?.fixtureId, pick] = useStored(`fixture:${place}`);
  const command = surface?.kind === 'cli' ? program?.command : undefined;
  const routeSchema = hostOf(surface) ? undefined : leaf.inputSchema;
  const schema = useMemo(
    () => (routeSchema && command ? relaxedSchema(routeSchema, command) : routeSchema),
    [routeSchema, command],
  );
  const input = useInput({
    name: inputName(choice.label),
    schema,
    initial: fixtures.find(({ origin }) => origin === 'built-in')?.input,
    recorded: recorded && inputName(recorded.label) === inputName(choice.label) ? recorded.input : undefined,
  });
  const kept = useArguments(place, program?.command, input.value, {
    input: recorded?.input,
    words: recorded?.words,
  });
  const spawned =
    surface?.kind === 'cli' ||
    surface?.kind === 'script' ||
    (surface?.kind === 'unit-render' && leaf.kind === 'script')
      ? surface
      : undefined;
  const args = spawned && kept;

  function setupOf({ id, surface: own, input: value }: FixtureListing): Setup {
    // An event's fixture that names no host holds canonical input, which no host's wrapper reads.
    const isCanonical = hostOf(surface) && choice.label !== allHosts;
    const label = own ? surfaceLabel(own) : isCanonical && first ? surfaceLabel(first) : choice.label;
    return { label, input: value, words: wordsOf(own), fixtureId: id };
  }

  const matches = (setup: Setup): boolean =>
    setup.label === choice.label &&
    (args
      ? sameJson(wordsFor(command, setup.input, setup.words), args.words)
      : sameJson(setup.input, input.value));
  const equal = fixtures.filter((each) => matches(setupOf(each)));
  // A project fixture has a folder of its own, so input that merely equals it is not taken for it.
  const fixture = equal.find(({ id }) => id === picked) ?? equal.find(({ origin }) => origin === 'built-in');

  /** A project fixture runs by its name, so that it gets its files and is held to what it expects. */
  function savedRun(on: Surface | undefined): { fixtureId: string } | undefined {
    const saved = choice.label === allHosts ? fixtureOfHost(leaf, fixture, hostOf(on)) : fixture;
    const own = saved?.surface ?? first;
    const isSame = saved?.origin === 'project' && own && on && surfaceLabel(own) === surfaceLabel(on);
    return isSame ? { fixtureId: saved.id } : undefined;
  }

  function runs(): Draft['runs'] {
    if (choice.label === allHosts) {
      return choice.surfaces
        .map((each) => ({ surface: each, input: member(input.value, hostOf(each) ?? '') }))
        .filter((run) => run.input !== undefined)
        .map((run) => savedRun(run.surface) ?? run);
    }
    const saved = savedRun(surface);
    if (saved) return [saved];
    if (!spawned) return [{ surface, input: input.value }];
    // The server hands a command its input as `--input`, so input that the words spell is not sent as well.
    const isJson = !kept.isTyped && kept.words[0] === inputFlag;
    return [
      { surface: { ...spawned, args: kept.words.slice(isJson ? 2 : 0) }, input: isJson ? input.value : {} },
    ];
  }

  const inputError = input.error ?? (choice.label === allHosts ? hostsError(choice, input.value) : undefined);
  return {
    choices,
    choice,
    choose,
    input,
    args,
    fixtures,
    error: args?.isTyped ? args.error : inputError,
    runs: runs(),
    fixture,
    pickFixture: (id = noFixture) => pick(id),
    setupOf,
    matches,
    apply({ label, input: value, words, fixtureId }) {
      choose(label);
      pick(fixtureId);
      const isTyped = program && storeArguments(place, program.command, value, words);
      if (!isTyped) store(inputName(label), printJson(value ?? {}));
    },
    keep() {
      choose(choice.label);
      pick(picked);
      input.setText(input.text);
      args?.setTyped(args.isTyped);
      args?.setConfirmed(args.isConfirmed);
      if (args?.isTyped) args.setText(args.text);
    },
  };
}
