import type { AppOpenRequest } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { ProtocolSession } from '../protocol/types.ts';
import { endedCall, outcomeOf, startCall } from './call.ts';
import { sizeProblem } from './limits.ts';
import { appUriOf, isReadOnly, readApp } from './resource.ts';
import type { Bind, Binding } from './types.ts';

/** Binds an App to a session that the caller has opened, as an App leaf does. */
export async function openPreview(
  session: ProtocolSession,
  { toolName, resourceUri, input = {}, result, host, onlyIfReadOnly }: AppOpenRequest,
  bind: Bind,
): Promise<Binding> {
  const refusal = (message: string): DiagnosticError => new DiagnosticError('AB8282', message);
  const problem = sizeProblem('The input', input);
  if (problem) throw new DiagnosticError('AB8021', problem, { status: 413 });
  const catalog = await session.catalog();
  const tool = catalog.tools.find(({ name }) => toolName !== undefined && name === toolName);
  if (toolName !== undefined && !tool) throw refusal(`The server has no tool ${toolName}.`);
  if (onlyIfReadOnly && tool && !result && !isReadOnly(tool))
    throw new DiagnosticError('AB8283', `The tool ${toolName} may change something.`);
  const uri = resourceUri ?? (tool && appUriOf(tool));
  if (uri === undefined) throw refusal(`The tool ${toolName} names no App.`);
  const resource = await readApp(session, uri, catalog);
  return bind({ session, resource, tools: catalog.tools, tool, host }, () => {
    if (toolName === undefined) return undefined;
    return result ? endedCall(input, outcomeOf(result)) : startCall(session, toolName, input);
  });
}
