import { useMemo } from 'react';
import type { Diagnostic, EpochFile } from '../../../client/browser.ts';
import { plural } from '../../../client/words.ts';
import { failureOf, useConnection } from '../../shared/connection/connection.ts';
import { immutable } from '../../shared/connection/project.ts';
import { formatBytes } from '../../ui/bytes.ts';

export interface FileRow {
  path: string;
  /** Present when two epochs are compared. */
  change?: 'added' | 'removed' | 'changed';
  /** The file in the base epoch. */
  before?: EpochFile;
  /** The file in the shown epoch. */
  after?: EpochFile;
}

export interface Listing {
  rows: FileRow[];
  summary: string;
}

/** Every file of the epoch or, given a base, those that differ from it. */
export function useListing(epochId: string, base?: string): { listing?: Listing; failure?: Diagnostic } {
  const { api } = useConnection();
  const whole = api.useQuery(
    'get',
    '/api/artifacts/epochs/{epochId}',
    { params: { path: { epochId } } },
    { ...immutable, enabled: !base },
  );
  const compared = api.useQuery(
    'get',
    '/api/artifacts/diff',
    { params: { query: { base: base ?? '', candidate: epochId } } },
    { ...immutable, enabled: Boolean(base) },
  );
  const files = base ? undefined : whole.data?.artifact.files;
  const diff = compared.data?.diff;
  const listing = useMemo((): Listing | undefined => {
    if (files) {
      const size = formatBytes(files.reduce((sum, { bytes }) => sum + bytes, 0));
      const rows = files.map((after) => ({ path: after.path, after }));
      return { rows, summary: `${plural(files.length, 'file')} · ${size}` };
    }
    if (!diff) return undefined;
    const lists = ['added', 'removed', 'changed', 'unchanged'] as const;
    return {
      rows: [
        ...diff.added.map((after): FileRow => ({ path: after.path, change: 'added', after })),
        ...diff.removed.map((before): FileRow => ({ path: before.path, change: 'removed', before })),
        ...diff.changed.map((pair): FileRow => ({ ...pair, change: 'changed' })),
      ],
      summary: lists.map((list) => plural(diff[list].length, list, list)).join(' · '),
    };
  }, [files, diff]);
  return { listing, failure: failureOf(base ? compared.error : whole.error) };
}
