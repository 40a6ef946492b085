import { Activity, Box, CircleAlert, type LucideIcon, SquareTerminal, Wrench } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { ApplicationPage } from '../features/application/application-page.tsx';
import { ProblemsPage } from '../features/problems/problems-page.tsx';

export interface Destination {
  label: string;
  icon: LucideIcon;
  href: string;
  /** The paths that its page answers. */
  paths: RegExp;
  page: ComponentType;
  /** Its link leads back to where the reader last was in it. */
  resumes?: boolean;
}

export const destinations: Destination[] = [
  {
    label: 'Application',
    icon: Box,
    href: '/',
    paths: /^\/($|routes(\/|$))/,
    page: ApplicationPage,
    resumes: true,
  },
  {
    label: 'Trace',
    icon: Activity,
    href: '/trace',
    paths: /^\/trace(\/[^/]*)?$/,
    page: lazy(() => import('../features/trace/trace-page.tsx')),
  },
  {
    label: 'Host sessions',
    icon: SquareTerminal,
    href: '/sessions',
    paths: /^\/sessions\/?$/,
    page: lazy(() => import('../features/terminals/sessions-page.tsx')),
    resumes: true,
  },
  { label: 'Problems', icon: CircleAlert, href: '/problems', paths: /^\/problems\/?$/, page: ProblemsPage },
  {
    label: 'Advanced',
    icon: Wrench,
    href: '/advanced',
    paths: /^\/advanced(\/|$)/,
    page: lazy(() => import('./advanced-page.tsx')),
    resumes: true,
  },
];
