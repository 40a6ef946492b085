/** The SDK has this too, but listing and the compiler load no SDK. */
export const appMimeType = 'text/html;profile=mcp-app';

/** A media type may differ in case, spaces and quotes, and have more parameters in any order. */
export function isAppType(mimeType: unknown): boolean {
  const parts = String(mimeType).toLowerCase().replace(/[\s"]/g, '').split(';');
  return appMimeType.split(';').every((part) => parts.includes(part));
}
