// Preloaded into the suite, which has no option for a header. It adds the lock's token, and changes nothing else.
import { subscribe } from 'node:diagnostics_channel';

const { DEV_URL, DEV_TOKEN } = process.env;

subscribe('undici:request:create', ({ request }) => {
  if (String(request.origin) === DEV_URL) request.addHeader('authorization', `Bearer ${DEV_TOKEN}`);
});
