import type { Tolerance } from '../tolerance.ts';

export const cursorTolerance: Tolerance = {
  isObserved: false,
  checksPaths: false,
  dropsLinks: false,
  readsMarkdownAfterBom: false,
  refusesHooksAfterBom: false,
  refusesAfterBom: [],
  shapes: {},
  withoutFrontmatter: 'may skip it',
  otherEvents: ['beforeTabFileRead', 'afterTabFileEdit'],
  tools: ['Shell', 'Read', 'Write', 'Grep', 'Delete', 'Task'],
};
