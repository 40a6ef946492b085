import { extname } from 'node:path';

const images = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
]);
const plainText =
  /^(\.(txt|md|json|jsonl|ndjson|ya?ml|toml|csv|tsv|log|diff|patch|sh|py|[cm]?[jt]sx?|css|sql|go|rs))?$/;

export const downloadType = 'application/octet-stream';

/** An agent wrote the file, so it is shown only as a type that a browser cannot run. */
export function mediaType(path: string): string {
  const extension = extname(path).toLowerCase();
  return images.get(extension) ?? (plainText.test(extension) ? 'text/plain' : downloadType);
}
