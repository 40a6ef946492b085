import { portPlugin } from '../../../ship/port/port.ts';
import type { Handler } from '../dispatch.ts';

export const port: Handler<'port'> = ({ body }) => portPlugin(body);
