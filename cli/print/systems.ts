import type { Systems } from '../../client/types.ts';
import { inertLine } from './output.ts';

export const systemList = (systems: Systems): string => inertLine(systems.map(({ name }) => name).join(', '));
