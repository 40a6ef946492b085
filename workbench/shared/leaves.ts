import {
  AppWindow,
  BookOpen,
  Bot,
  FileCode,
  FileText,
  type LucideIcon,
  MessageSquare,
  Scale,
  Server,
  SquareSlash,
  Terminal,
  Webhook,
  Wrench,
  Zap,
} from 'lucide-react';
import type { LeafKind } from '../../client/browser.ts';

export const leafKinds: Record<LeafKind, { label: string; icon: LucideIcon }> = {
  server: { label: 'MCP server', icon: Server },
  tool: { label: 'Tool', icon: Wrench },
  resource: { label: 'Resource', icon: FileText },
  prompt: { label: 'Prompt', icon: MessageSquare },
  app: { label: 'App', icon: AppWindow },
  event: { label: 'Event', icon: Zap },
  hook: { label: 'Hook', icon: Webhook },
  cli: { label: 'CLI command', icon: Terminal },
  script: { label: 'Script', icon: FileCode },
  skill: { label: 'Skill', icon: BookOpen },
  command: { label: 'Command', icon: SquareSlash },
  agent: { label: 'Agent', icon: Bot },
  rule: { label: 'Rule', icon: Scale },
};
