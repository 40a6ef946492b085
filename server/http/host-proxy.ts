import type { FastifyInstance } from 'fastify';
import type { Services } from './services.ts';

export function registerHostProxy(_app: FastifyInstance, _services: Services): void {}
