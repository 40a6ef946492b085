declare module 'uri-templates' {
  export default function parseTemplate(template: string): {
    fill(variables: Record<string, string>): string;
  };
}
