import { type EventAnswer, events, type HookHandler } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';

events.session.end({}, () => {});
events.stop.failure({}, async () => {});
events.session.start({}, () => <Agent.Context>Hello</Agent.Context>);
events.session.start({}, () => ({ outcome: 'continue', additionalContext: 'Hello' }));
events.tool.before({ tools: ['shell', 'claude:Skill'] }, async () => ({ outcome: 'ask', updatedInput: {} }));
events.permission.request({}, () => ({ outcome: 'allow' }));
events.stop({}, ({ render }) => render('./stop.view.js', { left: 1 }));
events.prompt.submit({}, ({ canonical }) => {
  if (canonical.payload.prompt?.value.includes('KEY')) return { outcome: 'deny', reason: 'Remove it.' };
});
export const guard: HookHandler<'beforeTool'> = ({ toolName = '' }) => ({
  outcome: 'deny',
  reason: toolName,
});

// @ts-expect-error a session cannot be denied
events.session.start({}, () => ({ outcome: 'deny', reason: 'No.' }));
// @ts-expect-error a deny needs its reason
events.stop({}, () => ({ outcome: 'deny' }));
// @ts-expect-error a permission request is the asking
events.permission.request({}, async () => ({ outcome: 'ask' }));
// @ts-expect-error only a call that has not run can be allowed
events.tool.after({}, () => ({ outcome: 'allow' }));
// @ts-expect-error no host takes context here
events.stop({}, () => ({ outcome: 'continue', additionalContext: 'Hello' }));
// @ts-expect-error a prompt has no input to update
events.prompt.submit({}, () => ({ outcome: 'continue', updatedInput: {} }));
// @ts-expect-error a denied call has no use for an input
events.tool.before({}, () => ({ outcome: 'deny', reason: 'No.', updatedInput: {} }));
// @ts-expect-error text is not an answer
events.session.start({}, () => 'Hello');
// @ts-expect-error stop is not about a tool
events.stop({ tools: ['shell'] }, () => {});
// @ts-expect-error a stop that fails must not keep the agent going
events.stop({ onError: 'deny' }, () => {});
events.prompt.submit({ onError: 'deny' }, () => {});
// @ts-expect-error no such selector
events.tool.before({ tools: ['Bash'] }, () => {});
// @ts-expect-error a configured hook has its family's answers
export const late: HookHandler<'afterTool'> = () => ({ outcome: 'deny', reason: 'No.' });
// @ts-expect-error so has a rendered value
export const value = { outcome: 'ask' } satisfies EventAnswer<'stop'>;
