import { posix } from 'node:path';
import type { DiagnosticCode } from '../../../../generated/codes.ts';
import type { McpLaunch, McpRemote, McpServerConfig, UserOption } from '../../../../generated/types.ts';
import type { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { mapTexts, mapValues } from '../../../base/json.ts';
import type { SourceFile } from '../../../base/source/source-tree.ts';
import { rootVariable, variablePattern } from '../../../hosts/contract/variables.ts';
import { textsOf, variable, variablesIn } from '../../../hosts/shared/mcp-document.ts';
import { allWires } from '../../../hosts/wire/index.ts';
import { optionReference } from '../../../plugin/layout/user-options.ts';
import { variableText } from '../../../plugin/options.ts';
import { mistakeAt } from '../mistakes.ts';

type Key = keyof McpServerConfig;

const root = variable(rootVariable);

/** Authors bring these from a host's own documents. */
function withOneRoot(text: string): string {
  const names = ['AGENT_BUNDLE_PLUGIN_ROOT', ...allWires.map((wire) => wire.rootVariable)];
  return names.reduce((rest, name) => rest.replaceAll(variable(name), () => root), text);
}

/** Reads one entry of `mcp.servers`. A mistake stops with its place in the config. */
export class ServerSettings {
  readonly name: string;
  readonly config: McpServerConfig;
  readonly #file: SourceFile;
  readonly #options: readonly UserOption[];

  constructor(name: string, config: McpServerConfig, file: SourceFile, options: readonly UserOption[]) {
    this.name = name;
    this.config = config;
    this.#file = file;
    this.#options = options;
  }

  /** `complaint` goes on from the name of `key`, or of the server. */
  mistake(code: DiagnosticCode, complaint: string, key?: Key): DiagnosticError {
    const path = ['mcp', 'servers', this.name, ...(key ? [key] : [])];
    return mistakeAt(code, this.#file, path.join('/'), `\`${path.join('.')}\` ${complaint}`);
  }

  #unusable(key: Key | undefined, complaint: string): DiagnosticError {
    return this.mistake('AB4601', complaint, key);
  }

  #refuse(keys: readonly Key[], kind: string): void {
    const key = keys.find((candidate) => this.config[candidate] !== undefined);
    if (key) throw this.#unusable(key, `does not apply to ${kind}.`);
  }

  /** Writes each `${user_config.<key>}` as its option's variable, which every host can read. */
  #withOptions<Value>(value: Value): Value {
    const spell = (_written: string, key: string): string => {
      const option = this.#options.find((each) => each.key === key);
      if (!option)
        throw this.mistake('AB5421', `names the option "${key}", which \`userConfig\` does not declare.`);
      if (/[{}]/.test(String(option.config.default)))
        throw this.#unusable(undefined, `cannot name "${key}", whose default has a brace.`);
      return variableText(option);
    };
    return mapTexts(value, (text) => text.replace(optionReference, spell));
  }

  remote(written: string): McpRemote {
    const url = this.#withOptions(written);
    const { transport = 'streamable-http', headers = {} } = this.#withOptions(this.config);
    this.#refuse(['args', 'cwd', 'env'], 'a server with a `url`');
    if (transport === 'stdio') throw this.#unusable('transport', 'cannot be stdio with a `url`.');
    const isAddress = /^https?:\/\//i.test(url) && URL.canParse(url.replace(variablePattern, '1'));
    if (!isAddress && !url.startsWith('${'))
      throw this.#unusable('url', 'must be an http:// or https:// address.');
    for (const [header, value] of Object.entries(headers)) {
      if (!/^[\w!#$%&'*+.^`|~-]+$/.test(header) || /[\0\r\n]/.test(value)) {
        throw this.#unusable('headers', `has ${JSON.stringify(header)}, which HTTP cannot carry.`);
      }
    }
    if ([url, ...Object.values(headers)].some((text) => withOneRoot(text).includes(root))) {
      throw this.#unusable(undefined, `is remote, so it cannot use ${root}.`);
    }
    return { transport: transport === 'sse' ? 'sse' : 'streamable-http', url, headers };
  }

  /** All of a stdio server's launch but the module that the compiler makes for it. */
  launch(): McpLaunch {
    const { command, args = [], env = {}, transport = 'stdio' } = this.#withOptions(this.config);
    if (command) this.#refuse(['headers'], 'a stdio server');
    else this.#refuse(['headers', 'cwd'], 'a server without a `command` or `url`');
    if (transport !== 'stdio') throw this.#unusable('transport', `cannot be ${transport} without a \`url\`.`);
    const unusable = Object.keys(env).find(
      (key) => !/^[^=\0]+$/.test(key) || key === 'AGENT_BUNDLE_PLUGIN_ROOT',
    );
    if (unusable !== undefined) throw this.#unusable('env', `cannot set ${JSON.stringify(unusable)}.`);
    const cwd = this.#folder();
    // A relative program would be looked for in whichever folder the host starts it in.
    const program = command?.startsWith('./') ? posix.join(root, cwd ?? '', command) : command;
    const launch = {
      command: program && withOneRoot(program),
      args: args.map(withOneRoot),
      env: mapValues(env, withOneRoot),
      cwd,
    };
    const named = this.#options.filter((option) => variablesIn(textsOf(launch)).includes(option.variable));
    return { ...launch, ...(named.length > 0 && { userConfig: named }) };
  }

  #folder(): string | undefined {
    if (this.config.cwd === undefined) return undefined;
    const folder = posix.join(withOneRoot(this.config.cwd).replace(root, '.'), '.');
    if (/^(\/|\.\.(\/|$))|[\\:]|\$\{/.test(folder)) {
      throw this.#unusable(
        'cwd',
        'must be a folder inside the built plugin, such as "." or "assets/server".',
      );
    }
    return folder;
  }
}
