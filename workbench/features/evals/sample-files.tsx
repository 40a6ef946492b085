import { useMutation, useQuery } from '@tanstack/react-query';
import { Download, FileText } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Client, EvalJobDetail } from '../../../client/browser.ts';
import { type Fault, useConnection } from '../../shared/connection/connection.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { useAddress } from '../../ui/address.ts';
import { Badge, EmptyState } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { download, formatBytes } from '../../ui/bytes.ts';
import { SourceView } from '../../ui/code-view.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';

type Artifact = EvalJobDetail['artifacts'][number];

interface Preview {
  image?: string;
  text?: string;
}

const textLimit = 2 ** 20;
const listedOmissions = 5;

async function readFile(client: Client, runId: string, { ref }: Artifact): Promise<Blob> {
  const { data, error } = await client.GET('/api/evals/runs/{runId}/artifacts/{ref}', {
    params: { path: { runId, ref } },
    parseAs: 'blob',
  });
  if (error) throw error;
  // An empty file has no body.
  return data ?? new Blob();
}

/** HTML and SVG are shown as their source, like any other text. */
async function previewOf(file: Blob): Promise<Preview> {
  if (!file.type.startsWith('image/')) {
    const text = await file.text();
    return text.includes('\0') ? {} : { text };
  }
  // The page's policy allows images from `data:`, and not from `blob:`.
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  return { image: String(reader.result) };
}

function FileView({ runId, file }: { runId: string; file: Artifact }): ReactNode {
  const { client } = useConnection();
  const isTooLarge = file.size > textLimit && !file.mediaType.startsWith('image/');
  const { data: preview, error } = useQuery<Preview, Fault>({
    queryKey: ['eval file', file.ref],
    queryFn: async () => (isTooLarge ? {} : previewOf(await readFile(client, runId, file))),
    gcTime: 0,
  });
  const saving = useMutation<void, Fault>({
    mutationFn: async () => download(file.path.replace(/.*\//s, ''), await readFile(client, runId, file)),
  });
  const failure = error ?? saving.error;

  function content({ image, text }: Preview): ReactNode {
    if (image) return <img src={image} alt={file.path} />;
    if (text) return <SourceView text={text} />;
    const reason = isTooLarge ? `over ${textLimit / 2 ** 20} MiB` : 'binary';
    return (
      <p className="muted">This file is {text === '' ? 'empty.' : `${reason}. Download it to see it.`}</p>
    );
  }

  return (
    <section aria-label="File" className="stack padded eval-file">
      <p className="row prose">
        <code>{file.path}</code>
        <span className="push" />
        <Button variant="quiet" icon={Download} onClick={() => saving.mutate()}>
          Download
        </Button>
      </p>
      {failure ? <Failure of={failure} /> : preview && content(preview)}
    </section>
  );
}

export function SampleFiles({ job: { runId, artifacts, execution } }: { job: EvalJobDetail }): ReactNode {
  const address = useAddress();
  const rows = useMemo(() => artifacts.map((file) => ({ key: file.ref, file })), [artifacts]);
  const file =
    artifacts.find(({ ref }) => ref === address.get('file')) ??
    artifacts.find(({ path }) => path.startsWith('output/')) ??
    artifacts[0];
  const omitted = (execution.omitted ?? []).map((path) => (path === '.' ? 'the rest of the folder' : path));
  const note = omitted.length > 0 && (
    <p className="muted padded">
      Not kept: {omitted.slice(0, listedOmissions).join(', ')}
      {omitted.length > listedOmissions && ` and ${omitted.length - listedOmissions} more`}.
    </p>
  );
  if (!file) {
    return (
      <EmptyState icon={FileText} title="This sample left no files">
        {note || 'Whatever an agent writes in its working folder appears here.'}
      </EmptyState>
    );
  }
  return (
    <>
      <div className="small eval-files">
        <VirtualList
          label="Files"
          rows={rows}
          activeKey={file.ref}
          onMove={({ key }) => address.set({ file: key })}
        >
          {({ file: { path, from, size } }) => (
            <>
              <code className="truncate">{path}</code>
              {from === 'grade' && <Badge>From the grader</Badge>}
              <span className="push muted">{formatBytes(size)}</span>
            </>
          )}
        </VirtualList>
      </div>
      <FileView key={file.ref} runId={runId} file={file} />
      {note}
    </>
  );
}
