import { Agent, agent, type LayoutProps } from 'agent-bundle/runtime';

/** Marks each tool's result with the branch that the user was on. */
export default async function Layout({ children, route }: LayoutProps) {
  const branch = route.kind === 'tool' && (await (await agent()).provider('branch'));
  return branch ? <Agent.Result metadata={{ branch }}>{children}</Agent.Result> : children;
}
