import type { FixtureListing, Host, Leaf, Surface } from '../../../client/browser.ts';
import { hostIds, hostLabel } from '../../shared/connection/server.ts';

/** A way to run a leaf: one surface, or every host's at once. */
export interface Choice {
  label: string;
  surfaces: Surface[];
  /** Why it cannot be chosen. */
  unavailable?: string;
}

export const allHosts = 'All hosts';

export const hostOf = (surface: Surface | undefined): Host | undefined =>
  surface?.kind === 'event' ? surface.host : undefined;

export const wordsOf = (surface: Surface | undefined): string[] | undefined =>
  surface && 'args' in surface ? surface.args : undefined;

export function surfaceLabel(surface: Surface): string {
  switch (surface.kind) {
    case 'mcp':
      return 'MCP';
    case 'cli':
      return `CLI ${surface.command}`;
    case 'event':
      return surface.host ? hostLabel(surface.host) : 'Canonical';
    case 'script':
      return 'Script';
    case 'unit-render':
      return 'Unit render';
  }
}

function eventChoice(leaf: Leaf, offered: Choice[], host: Host | undefined): Choice {
  const label = surfaceLabel({ kind: 'event', host });
  const unavailable = host
    ? (leaf.dropped?.find((drop) => drop.host === host)?.reason ??
      `This build was not checked for ${label}. To see what it does there, run dev with --target ${host}.`)
    : "This handler runs inside a host's wrapper, so it needs that host's envelope.";
  return offered.find((choice) => choice.label === label) ?? { label, surfaces: [], unavailable };
}

/** An event lists every host, those that it lacks too, so that each choice keeps its place from leaf to leaf. */
export function choicesOf(leaf: Leaf): Choice[] {
  const { surfaces = [] } = leaf;
  const offered = surfaces.map((surface) => ({ label: surfaceLabel(surface), surfaces: [surface] }));
  if (!surfaces.some(({ kind }) => kind === 'event')) return offered;
  const hosted = surfaces.filter(hostOf);
  return [
    ...[undefined, ...hostIds()].map((host) => eventChoice(leaf, offered, host)),
    ...(hosted.length > 1 ? [{ label: allHosts, surfaces: hosted }] : []),
    ...offered.filter((choice) => choice.surfaces[0]?.kind !== 'event'),
  ];
}

const sharedName = (name: string, host: Host): string => name.replace(new RegExp(`[.-]${host}$`), '');

/** The id under All hosts of the fixtures that share a name. */
export const sharedId = (origin: FixtureListing['origin'], name: string): string => `${origin}:${name}`;

/** The file that gives one host's envelope to a project fixture of All hosts. */
export function fixtureOfHost(
  { fixtures }: Leaf,
  shared: FixtureListing | undefined,
  host: Host | undefined,
): FixtureListing | undefined {
  if (!host || shared?.origin !== 'project') return undefined;
  return fixtures?.findLast(
    ({ origin, name, surface }) =>
      origin === 'project' && hostOf(surface) === host && sharedName(name, host) === shared.name,
  );
}

/**
 * The fixtures to offer under a choice. An envelope serves its own host alone. Under All hosts, the
 * envelopes of one name (less a last `.<host>`) are one fixture, whose input holds each under its host.
 */
export function fixturesFor({ fixtures = [] }: Leaf, { label, surfaces }: Choice): FixtureListing[] {
  if (label !== allHosts) {
    return fixtures.filter(
      ({ origin, surface }) => origin === 'project' || hostOf(surface) === hostOf(surfaces[0]),
    );
  }
  const matched = new Map<string, FixtureListing & { input: Partial<Record<Host, unknown>> }>();
  for (const fixture of fixtures) {
    const { name: own, origin, surface, input } = fixture;
    const host = hostOf(surface);
    if (!host || !surfaces.some((each) => hostOf(each) === host)) continue;
    const name = sharedName(own, host);
    // Hosts name their examples differently, but each has a default.
    const isDefault =
      fixture === fixtures.find((each) => each.origin === 'built-in' && hostOf(each.surface) === host);
    const id = isDefault ? 'default' : sharedId(origin, name);
    const others = matched.get(id);
    matched.set(id, { id, name: others?.name ?? name, origin, input: { ...others?.input, [host]: input } });
  }
  return [...matched.values()];
}
