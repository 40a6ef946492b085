import { runInNewContext } from 'node:vm';
import type { EvalAssertion, EvalCheck, EvalExecution, EvalObserved } from '../../../generated/types.ts';
import { subsetDifferences } from '../../check/differences.ts';
import type { Objects } from '../store/objects.ts';
import { check } from './types.ts';

type Claim<Kind extends keyof EvalAssertion> = NonNullable<EvalAssertion[Kind]>;

const patternLimitMs = 1000;
const shownLength = 200;

const quote = (text: string): string =>
  JSON.stringify(text.length > shownLength ? `${text.slice(0, shownLength)}…` : text);
const unix = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n/g, '\n');
const listed = (names: readonly string[]): string => [...new Set(names)].join(', ') || 'none';
const settle = (name: string, holds: boolean, otherwise: string): EvalCheck =>
  holds ? check(name, 'passed') : check(name, 'failed', otherwise);
const unobserved = (name: string, what: string): EvalCheck =>
  check(name, 'inconclusive', `The agent does not report ${what}.`);

function textClaim(subject: string, { contains, equals, matches }: Claim<'answer'>): string {
  const parts = Object.entries({ contains, equals, matches }).flatMap(([verb, text]) =>
    text === undefined ? [] : `${verb} ${quote(text)}`,
  );
  return `${subject} ${parts.join(' and ') || 'exists'}`;
}

function checkText(
  name: string,
  written: string,
  { contains = '', equals, matches }: Claim<'answer'>,
): EvalCheck {
  const text = unix(written);
  try {
    const holds =
      text.includes(unix(contains)) &&
      (equals === undefined || text.trim() === unix(equals).trim()) &&
      (matches === undefined ||
        runInNewContext(
          'new RegExp(matches, "m").test(text)',
          { matches, text },
          { timeout: patternLimitMs },
        ));
    return settle(name, holds, `It is ${quote(text)}.`);
  } catch {
    return check(name, 'inconclusive', 'The regular expression ran for more than a second.');
  }
}

function checkFile(
  claim: Claim<'file'>,
  { files, omitted = [], emptyFolders = [] }: EvalExecution,
  objects: Objects,
): EvalCheck {
  const { path, exists = true, contains, equals, matches } = claim;
  const name = exists ? textClaim(path, claim) : `${path} does not exist`;
  const file = files.find((each) => each.path === path);
  if (file && exists) return checkText(name, objects.get(file).content.toString(), claim);
  const isThere = [...files.map((each) => each.path), ...emptyFolders, ...omitted].some((each) =>
    `${each}/`.startsWith(`${path}/`),
  );
  const isOmitted = !file && omitted.some((each) => each === '.' || `${path}/`.startsWith(`${each}/`));
  const needsContent = (contains ?? equals ?? matches) !== undefined;
  if (isOmitted && (needsContent || !isThere))
    return check(name, 'inconclusive', 'It was not kept in the evidence.');
  if (isThere && needsContent) return check(name, 'failed', 'It is a folder.');
  return settle(name, isThere === exists, isThere ? 'It exists.' : 'There is no such file.');
}

function checkMcp(
  { server, tool, input, called = true }: Claim<'mcp'>,
  { mcpCalls }: EvalObserved,
): EvalCheck {
  const name = `${server ? `${server}/` : ''}${tool} is ${called ? '' : 'not '}called${input ? ` with ${JSON.stringify(input)}` : ''}`;
  if (!mcpCalls) return unobserved(name, 'MCP calls');
  const calls = mcpCalls.filter((call) => call.tool === tool && (server ?? call.server) === call.server);
  const isMade = calls.some((call) => !input || subsetDifferences('input', input, call.input).length === 0);
  if (!isMade && calls.some((call) => !call.input)) return unobserved(name, 'the input of MCP calls');
  const made = mcpCalls.map(
    (call) =>
      `${call.server}/${call.tool}${input && call.tool === tool ? ` ${JSON.stringify(call.input)}` : ''}`,
  );
  return settle(name, isMade === called, `Calls made: ${listed(made)}.`);
}

function checkHook({ event, decision, seen = true }: Claim<'hook'>, { hooks }: EvalObserved): EvalCheck {
  const name = `${seen ? 'a' : 'no'} ${event} hook ${decision ? `decides ${decision}` : 'runs'}`;
  if (!hooks) return unobserved(name, 'hooks');
  if (hooks.state === 'not-run')
    return check(name, 'inconclusive', `The plugin's hooks did not run. ${hooks.reason ?? ''}`.trim());
  const runs = hooks.decisions.filter((each) => [each.event, each.nativeEvent, each.routeId].includes(event));
  const isSeen = runs.some((each) => !decision || each.decision === decision);
  if (!isSeen && runs.some((each) => !each.decision)) return unobserved(name, "that hook's decision");
  return settle(
    name,
    isSeen === seen,
    `Hooks run: ${listed(hooks.decisions.map((each) => `${each.event} ${each.decision ?? ''}`.trim()))}.`,
  );
}

/** What was not observed proves neither that a thing happened nor that it did not. */
export function checkAssertion(
  assertion: EvalAssertion,
  execution: EvalExecution,
  objects: Objects,
): EvalCheck {
  const { exitCode, mcp, skill, hook, file, answer } = assertion;
  const { observed } = execution;
  if (mcp) return checkMcp(mcp, observed);
  if (hook) return checkHook(hook, observed);
  if (file) return checkFile(file, execution, objects);
  if (answer) return checkText(textClaim('the answer', answer), execution.answer, answer);
  if (skill) {
    const { used = true } = skill;
    const name = `the skill ${skill.name} is ${used ? '' : 'not '}used`;
    if (!observed.skills) return unobserved(name, 'skills');
    return settle(
      name,
      observed.skills.includes(skill.name) === used,
      `Skills used: ${listed(observed.skills)}.`,
    );
  }
  const name = `the exit code is ${exitCode}`;
  if (observed.exitCode === undefined) return unobserved(name, 'an exit code');
  return settle(name, observed.exitCode === exitCode, `It is ${observed.exitCode}.`);
}
