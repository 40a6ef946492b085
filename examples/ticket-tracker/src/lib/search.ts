import Database from 'libsql';
import { z } from 'zod';
import type { Ticket } from './tracker.ts';

const hits = z.array(z.object({ rowid: z.number() }));

/** The tickets that have all the words of the query, in any form of them, the best match first. */
export function search(tickets: readonly Ticket[], query: string): Ticket[] {
  // In quotes, a word cannot be taken for an operator of the query language.
  const words = query.match(/[\p{L}\p{N}]+/gu)?.map((word) => `"${word}"`);
  if (!words) return [...tickets];
  const database = new Database(':memory:');
  try {
    database.exec("CREATE VIRTUAL TABLE tickets USING fts5(title, body, tokenize = 'porter')");
    const insert = database.prepare('INSERT INTO tickets (rowid, title, body) VALUES (?, ?, ?)');
    for (const [index, { title, body }] of tickets.entries()) insert.run(index, title, body);
    const select = database.prepare('SELECT rowid FROM tickets(?) ORDER BY bm25(tickets, 5, 1)');
    return hits.parse(select.all(words.join(' '))).flatMap(({ rowid }) => tickets[rowid] ?? []);
  } finally {
    database.close();
  }
}
