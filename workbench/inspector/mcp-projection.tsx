import { AppWindow } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HostOffer, Invocation } from '../../client/browser.ts';
import { hostLabels } from '../application/hosts.ts';
import { useApplication } from '../connection/project.ts';
import { LinkButton } from '../ui/button.tsx';
import { CodeView, JsonView } from '../ui/code-view.tsx';
import { Facts } from '../ui/facts.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/section.tsx';
import { useReading } from './use-reading.ts';

type Result = NonNullable<Invocation['projection']['mcp']>;

const namesOf = (offers: HostOffer[]): string =>
  new Intl.ListFormat('en').format(offers.map(({ host }) => hostLabels[host]));

function contentText({ content }: Result): string {
  const blocks = Array.isArray(content) ? content : [];
  return blocks.map((block) => (block.type === 'text' ? block.text : `[${block.type} block]`)).join('\n');
}

function Given({ result, offers }: { result: Result; offers: HostOffer[] }): ReactNode {
  const text = contentText(result);
  const json = result.structuredContent === undefined ? undefined : JSON.stringify(result.structuredContent);
  const isStructured = json !== undefined && !result.isError;
  // What hosts make of an error that also has structured content has not been observed.
  const known = offers.filter(({ structuredOnly }) => structuredOnly && (isStructured || json === undefined));
  const unknown = offers.filter((offer) => !known.includes(offer));
  return (
    <>
      {known.length > 0 && (
        <Section title={`What the model is given in ${namesOf(known)}`}>
          <CodeView text={json ?? text} />
          {isStructured && text !== json && (
            <Notice tone="warning">
              Only the structured JSON: the rendered content does not reach the model. Put all that it needs
              in the result’s value.
            </Notice>
          )}
        </Section>
      )}
      {unknown.length > 0 && (
        <p className="muted">
          What the model is given of this result in {namesOf(unknown)} has not been observed.
        </p>
      )}
    </>
  );
}

function ToolInHosts({ invocation, result }: { invocation: Invocation; result: Result }): ReactNode {
  const { data, failures } = useReading(invocation.routeId, invocation.epochId);
  if (!data)
    return failures.map(({ code, message }) => (
      <p key={code} className="muted">
        What hosts make of this run is not known. {message}
      </p>
    ));
  const names = data.offers.flatMap(({ host, name }) => (name ? [[hostLabels[host], name]] : []));
  return (
    <>
      {!result.error && <Given result={result} offers={data.offers} />}
      {names.length > 0 && (
        <Section title="The tool’s name in each host">
          <Facts facts={Object.fromEntries(names)} />
        </Section>
      )}
    </>
  );
}

function BoundApp({ invocation }: { invocation: Invocation }): ReactNode {
  const leaves = useApplication().application?.leaves ?? [];
  const tool = leaves.find(({ routeId }) => routeId === invocation.routeId);
  const app = leaves.find(({ tools }) => tools?.includes(invocation.routeId));
  if (!tool || !app) return null;
  return (
    <Section title="The App that shows this result">
      <div>
        <LinkButton icon={AppWindow} href={`${app.href}?tool=${encodeURIComponent(tool.name)}`}>
          Preview {app.name}
        </LinkButton>
      </div>
    </Section>
  );
}

export function McpProjection({ invocation }: { invocation: Invocation }): ReactNode {
  const result = invocation.projection.mcp;
  return (
    <>
      {result && invocation.kind === 'tool' && <ToolInHosts invocation={invocation} result={result} />}
      <BoundApp invocation={invocation} />
      <Section title="What the server sends">
        <JsonView value={result} />
      </Section>
    </>
  );
}
