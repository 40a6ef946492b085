declare module 'react-server-dom-parcel/server.node' {
  export function renderToPipeableStream(
    model: unknown,
    options: { onError(error: unknown): string },
  ): { pipe(destination: NodeJS.WritableStream): void; abort(reason: unknown): void };
}

declare module 'react-server-dom-parcel/client.node' {
  export function createFromNodeStream(stream: NodeJS.ReadableStream): PromiseLike<unknown>;
}

declare module 'uri-templates' {
  export default function parseTemplate(template: string): {
    fill(variables: Record<string, string | string[]>): string;
    fromUri(uri: string, options: { strict: boolean }): Record<string, unknown> | undefined;
  };
}
