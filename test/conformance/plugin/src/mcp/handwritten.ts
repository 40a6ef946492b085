import { setTimeout as delay } from 'node:timers/promises';
import { Server } from '@modelcontextprotocol/server';
import { forms } from '../../lib/forms.ts';
import { addressBook, png, wav } from '../../lib/samples.ts';

const text = (words: string) => ({ type: 'text', text: words });
const image = { type: 'image', ...png };
const embedded = (uri = 'test://static-text') => ({
  type: 'resource',
  resource: { uri, mimeType: 'text/plain', text: 'Some text.' },
});

async function inSteps(report: (step: number) => Promise<void>) {
  for (const step of [0, 50, 100]) {
    await report(step);
    await delay(50);
  }
  return [text('Done.')];
}

const eliciting =
  (properties: object) =>
  async ({ message = 'Fill this in.' }, request) => [
    text(
      JSON.stringify(await request.elicitInput({ message, requestedSchema: { type: 'object', properties } })),
    ),
  ];

const tools = {
  test_simple_text: () => [text('Some text.')],
  test_image_content: () => [image],
  test_audio_content: () => [{ type: 'audio', ...wav }],
  test_embedded_resource: () => [embedded()],
  test_multiple_content_types: () => [text('Some text.'), image, embedded()],
  test_error_handling: () => [text('It failed, as asked.')],
  test_reconnection: () => [text('Done.')],
  json_schema_2020_12_tool: () => [text('Done.')],
  test_tool_with_logging: (_input, request) => inSteps((step) => request.log('info', `At ${step}.`)),
  test_tool_with_progress: (_input, { notify, _meta: { progressToken } }) =>
    inSteps((progress) =>
      notify({ method: 'notifications/progress', params: { progressToken, progress, total: 100 } }),
    ),
  async test_sampling({ prompt }, request) {
    const messages = [{ role: 'user', content: text(prompt) }];
    return [(await request.requestSampling({ messages, maxTokens: 100 })).content];
  },
  ...Object.fromEntries(Object.entries(forms).map(([name, fields]) => [name, eliciting(fields)])),
};

const prompts = {
  test_simple_prompt: () => text('Say hello.'),
  test_prompt_with_arguments: ({ arg1, arg2 }) => text(`Compare ${arg1} with ${arg2}.`),
  test_prompt_with_embedded_resource: ({ resourceUri }) => embedded(resourceUri),
  test_prompt_with_image: () => image,
};

const described = (names: string[]) => names.map((name) => ({ name, description: `For ${name}.` }));

const answers = {
  'tools/list': () => ({
    tools: described(Object.keys(tools)).map((tool) => ({
      ...tool,
      inputSchema: tool.name === 'json_schema_2020_12_tool' ? addressBook : { type: 'object' },
    })),
  }),
  'tools/call': async ({ params }, { mcpReq }) => ({
    content: await tools[params.name](params.arguments ?? {}, mcpReq),
    isError: params.name === 'test_error_handling',
  }),
  'prompts/list': () => ({ prompts: described(Object.keys(prompts)) }),
  'prompts/get': ({ params }) => ({
    messages: [{ role: 'user', content: prompts[params.name](params.arguments) }],
  }),
  'resources/list': () => ({
    resources: described(['static-text', 'static-binary']).map((each) => ({
      ...each,
      uri: `test://${each.name}`,
    })),
  }),
  'resources/templates/list': () => ({
    resourceTemplates: [{ name: 'data', uriTemplate: 'test://template/{id}/data' }],
  }),
  'resources/read': ({ params: { uri } }) => ({
    contents: [
      uri === 'test://static-binary'
        ? { uri, mimeType: png.mimeType, blob: png.data }
        : { uri, mimeType: 'text/plain', text: `The text of ${uri}.` },
    ],
  }),
  'resources/subscribe': () => ({}),
  'resources/unsubscribe': () => ({}),
  'completion/complete': ({ params }) => ({ completion: { values: [`${params.argument.value}ing`] } }),
};

/** Shows what the proxy passes without our runtime behind it. */
export default function createServer() {
  const capabilities = {
    tools: {},
    prompts: {},
    resources: { subscribe: true },
    logging: {},
    completions: {},
  };
  const server = new Server({ name: 'handwritten', version: '1.0.0' }, { capabilities });
  for (const [method, answer] of Object.entries(answers)) server.setRequestHandler(method, answer);
  return server;
}
