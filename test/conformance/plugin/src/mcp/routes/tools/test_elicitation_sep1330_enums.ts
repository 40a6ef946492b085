import { defineTool } from 'agent-bundle/routes';
import { z } from 'zod';

const untitled = z.enum(['option1', 'option2', 'option3']);
const titled = z.union([1, 2, 3].map((n) => z.literal(`value${n}`).meta({ title: `Choice ${n}` })));
const form = z.object({
  untitledSingle: untitled,
  titledSingle: titled,
  legacyEnum: z.enum(['opt1', 'opt2', 'opt3']).meta({ enumNames: ['One', 'Two', 'Three'] }),
  untitledMulti: z.array(untitled),
  titledMulti: z.array(titled),
});

export default defineTool({ description: 'Asks with choices.' }, (_input, { ask }) =>
  ask('Fill this in.', form),
);
