import type { Fixture, JsonObject } from '../../../../../generated/types.ts';
import { isObject } from '../../../../base/json.ts';
import { hostOf } from '../../../../plugin/artifact/surface-host.ts';
import { wouldFire } from '../../../../plugin/hooks/fire.ts';
import type { Hook } from '../../../../plugin/hooks/hooks.ts';
import { samplesOf } from '../../../../plugin/hooks/samples.ts';
import type { RoutedFixtureFile } from '../../../fixtures/catalog.ts';

export interface Trial {
  readonly fixture: string;
  readonly envelope: JsonObject;
  /** The author's fixture that it comes from. */
  readonly written?: Fixture;
}

/** The built-in envelopes and the author's own, as far as the hook would fire for them. */
export function trialsOf(hook: Hook, fixtures: readonly RoutedFixtureFile[]): Trial[] {
  const builtIn = samplesOf(hook).map(({ name, envelope }) => ({
    fixture: `the built-in fixture "${name}"`,
    envelope,
  }));
  const own = fixtures.flatMap(({ routeId, path, fixture }): Trial[] => {
    if (routeId !== hook.routeId || !fixture || !isObject(fixture.input)) return [];
    const { surface, input } = fixture;
    const host = hostOf(surface);
    // Without a host, a compiled route's input is canonical, and no envelope.
    const fits = host ? host === hook.host : !hook.wrapper;
    return fits ? [{ fixture: path, envelope: input, written: fixture }] : [];
  });
  return [...own, ...builtIn].filter(({ envelope }) => wouldFire(hook, envelope).fires);
}
