import { posix } from 'node:path';
import type { Conversion } from '../../hosts/contract/documents.ts';
import { skillFile } from '../layout/documents.ts';
import { textField } from '../layout/markdown.ts';
import { fittedName } from '../layout/resolve.ts';
import { descriptionLimit } from '../rules/documents/frontmatter.ts';
import { foldersIn, isUserOnly, type Loss, lossesOf, type Written } from './losses.ts';

export interface ConvertedSkill {
  readonly description: string;
  /** Of its SKILL.md. */
  readonly path: string;
  /** The text of each file, by its path in the plugin. */
  readonly files: ReadonlyMap<string, string>;
  readonly losses: readonly Loss[];
}

const nameLimit = 64;
const firstLineLimit = 100;
/** A shell refuses this, so a command that the model copies unchanged reaches no other file. */
const ownFolder = '<skill-folder>';

/** Whether a skill's name would keep anything of a document's own, which follows those of its folders. */
export const canNameSkill = (name: string): boolean => /[a-z0-9][^:/]*$/i.test(name);

/** A name that every host takes for a skill. */
export function skillNameOf(name: string, ending = ''): string {
  return fittedName(fittedName(name).slice(0, nameLimit - ending.length) + ending);
}

const cut = (text: string, limit: number): string =>
  [...text].length > limit ? `${[...text].slice(0, limit - 1).join('')}…` : text;

function descriptionOf(written: Written, name: string): string {
  const { body, reading } = written;
  const firstLine = cut(/[^\s#].*/.exec(body)?.[0] ?? name, firstLineLimit);
  const when = reading.roles?.whenToUse && textField(written, reading.roles.whenToUse);
  const whole = `${textField(written, 'description') ?? firstLine} ${when ?? ''}`;
  return cut(whole.replace(/[\s\p{Cc}]+/gu, ' ').trim(), descriptionLimit);
}

/** The body with each inline command as one that the model is to run. */
function withoutInline({ body, reading }: Written): string {
  let [text, copied] = ['', 0];
  for (const { command, start, end } of reading.inline?.commandsIn(body) ?? []) {
    if (start < copied) continue;
    const isBlock = body.startsWith('`', start);
    text += body.slice(copied, start);
    text += isBlock
      ? `[the output of this script]\n\`\`\`sh\n${command}\n\`\`\``
      : `[the output of \`${command}\`]`;
    copied = end;
  }
  return text + body.slice(copied);
}

/** A command or an agent as the skill `name`. Notes before its body have the model do what the host does not. */
export function toSkill(
  written: Written,
  name: string,
  { folder, userOnly }: Pick<Conversion, 'folder'> & Partial<Conversion>,
): ConvertedSkill {
  const own = `${folder}/${name}`;
  const root = `${ownFolder}/${posix.relative(`/${own}`, '/')}`;
  const variables = foldersIn(written);
  const body = variables.reduce((text, variable) => text.replaceAll(variable, root), withoutInline(written));
  const losses = lossesOf(written, userOnly !== undefined);
  const notes = [
    ...losses.flatMap(({ note }) => note ?? []),
    ...(variables.length > 0
      ? [`Replace \`${ownFolder}\` with the path of the folder that holds this file.`]
      : []),
  ];
  const description = descriptionOf(written, name);
  const text = [
    `---\nname: "${name}"\ndescription: ${JSON.stringify(description)}\n---`,
    ...(notes.length > 0
      ? ['Before you follow this skill:', notes.map((note) => `- ${note}`).join('\n')]
      : []),
    body.replace(/^\s*\n/, ''),
  ].join('\n\n');
  const path = `${own}/${skillFile}`;
  const files = new Map([[path, text]]);
  if (userOnly && isUserOnly(written)) files.set(`${own}/${userOnly.path}`, userOnly.text);
  return { description, path, files, losses };
}
