import { agent } from 'agent-bundle/runtime';
import { z } from 'zod';

export const ticketSchema = z.object({
  id: z.int(),
  title: z.string(),
  body: z.string(),
  status: z.enum(['open', 'closed']),
  resolution: z.string().optional(),
});

export type Ticket = z.infer<typeof ticketSchema>;

async function request(path: string, change?: Partial<Ticket>): Promise<unknown> {
  const { userConfig, signal } = await agent();
  // Reading a required option that is not set throws an error that tells the user how to set it.
  const headers = { authorization: `Bearer ${userConfig.token}`, 'content-type': 'application/json' };
  const response = await fetch(`${userConfig.url.replace(/\/$/, '')}${path}`, {
    headers,
    signal,
    ...(change && { method: 'PATCH', body: JSON.stringify(change) }),
  });
  if (!response.ok) throw new Error(`The tracker answered ${response.status}: ${await response.text()}`);
  return response.json();
}

export const listTickets = async (): Promise<Ticket[]> =>
  z.array(ticketSchema).parse(await request('/tickets'));

export const getTicket = async (id: number): Promise<Ticket> =>
  ticketSchema.parse(await request(`/tickets/${id}`));

export const changeTicket = async (id: number, change: Partial<Ticket>): Promise<Ticket> =>
  ticketSchema.parse(await request(`/tickets/${id}`, change));
