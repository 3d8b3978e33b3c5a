import { setup } from 'xstate';

export const kettleMachine = setup({
  guards: { hasWater: ({ context }) => context.cups > 0 },
}).createMachine({
  id: 'kettle',
  context: ({ input }) => input,
  initial: 'off',
  states: {
    off: { on: { SWITCH: { guard: 'hasWater', target: 'heating' } } },
    heating: { after: { 900: 'off' } },
  },
});
