import { appsPart } from './apps/part.ts';
import { webPart } from './apps/web.ts';
import { assetsPart } from './assets.ts';
import { cliPart } from './commands/part.ts';
import { distributionPart, noticesPart } from './distribution.ts';
import { hostDocumentsPart } from './documents/part.ts';
import { skillsPart } from './documents/skills.ts';
import { eventsPart } from './events/part.ts';
import { configuredServersPart } from './mcp/configured.ts';
import { mcpPart } from './mcp/part.ts';
import type { Part } from './part.ts';
import { projectionsPart } from './projections.ts';
import { readmePart } from './readme.ts';
import { requestPart } from './request/part.ts';
import { scriptsPart } from './scripts/part.ts';

/** Each part sees what those before it have added. */
export const parts: readonly Part[] = [
  requestPart,
  appsPart,
  mcpPart,
  configuredServersPart,
  webPart,
  eventsPart,
  cliPart,
  scriptsPart,
  skillsPart,
  hostDocumentsPart,
  assetsPart,
  readmePart,
  projectionsPart,
  distributionPart,
  noticesPart,
];
