import type { Fixture, JsonObject, Manifest, NativeHook } from '../../../../../generated/types.ts';
import { isObject } from '../../../../base/json.ts';
import { hookRulesOf } from '../../../../hosts/hooks.ts';
import { hookCommand } from '../../../../hosts/shared/hook-document.ts';
import { hostOf } from '../../../../plugin/artifact/surface-host.ts';
import { wouldFire } from '../../../../plugin/hooks/fire.ts';
import { samplesOf } from '../../../../plugin/hooks/samples.ts';
import type { RoutedFixtureFile } from '../../../fixtures/catalog.ts';

export interface Trial {
  readonly fixture: string;
  readonly envelope: JsonObject;
  /** The author's fixture that it comes from. */
  readonly written?: Fixture;
}

/** Every hook that a host would run: a plain plugin's own, or the compiler's wrappers. */
export function everyHook({ executables }: Manifest): NativeHook[] {
  const compiled = executables.hooks.map((hook): NativeHook => {
    const { routeId, host, nativeEvent, matcher, timeoutSeconds, source } = hook;
    const command = hookCommand(hook, `\${${hookRulesOf(host).variables.root[0]}}`);
    return {
      routeId,
      host,
      nativeEvent,
      matcher,
      timeoutSeconds,
      source,
      command,
      type: 'command',
      pointer: '',
    };
  });
  return [...compiled, ...(executables.nativeHooks ?? [])];
}

/** The built-in envelopes and the author's own, as far as the hook would fire for them. */
export function trialsOf(hook: NativeHook, fixtures: readonly RoutedFixtureFile[]): Trial[] {
  const builtIn = samplesOf(hook).map(({ name, envelope }) => ({
    fixture: `the built-in fixture "${name}"`,
    envelope,
  }));
  const own = fixtures.flatMap(({ routeId, path, fixture }): Trial[] => {
    if (routeId !== hook.routeId || !fixture || !isObject(fixture.input)) return [];
    const { surface, input } = fixture;
    const host = hostOf(surface);
    // Without a host, a compiled route's input is canonical, and no envelope.
    const fits = host ? host === hook.host : hook.pointer !== '';
    return fits ? [{ fixture: path, envelope: input, written: fixture }] : [];
  });
  return [...own, ...builtIn].filter(({ envelope }) => wouldFire(hook, envelope).fires);
}
