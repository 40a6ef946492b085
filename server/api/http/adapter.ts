import type { FastifyReply } from 'fastify';
import type { Adapter } from '../../../generated/routes.ts';
import type { Reporter } from '../../base/trace/types.ts';
import { validate } from './input.ts';
import { reportFault } from './refusals.ts';
import { writeStream } from './stream.ts';

function closeSignal({ raw }: FastifyReply): AbortSignal {
  if (raw.destroyed) return AbortSignal.abort();
  const controller = new AbortController();
  raw.once('close', () => controller.abort());
  return controller.signal;
}

export function createAdapter(reporter: Reporter): Adapter {
  return {
    validate,
    async send(reply, call) {
      const { status, headers = {}, body } = await call(closeSignal(reply));
      const payload = body instanceof Blob ? Buffer.from(await body.arrayBuffer()) : body;
      await reply.code(status).headers(headers).send(payload);
    },
    async stream(reply, type, call) {
      const signal = closeSignal(reply);
      const { body } = await call(signal);
      void reply.hijack();
      await writeStream(reply.raw, type, body, signal).catch((error: unknown) => {
        if (!signal.aborted) reportFault(reporter, reply.request, error);
        // The status has gone out, so a broken connection is the only way left to say that it failed.
        reply.raw.destroy();
      });
    },
  };
}
