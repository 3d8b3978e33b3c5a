import Reader from '$tests/Reader.svelte';
import { render, screen } from '@testing-library/svelte';
import { flushSync, tick } from 'svelte';
import { expect, test, vi } from 'vitest';
import { createActor, fromTransition } from 'xstate';
import { latest, run } from './binding';

const counter = () => createActor(fromTransition((count) => count + 1, 0));
const shown = () => screen.getAllByRole('status').map(({ textContent }) => textContent);

test('what reads `latest` follows the actor', () => {
  const actor = counter().start();
  render(Reader, { reads: [() => latest(actor).context] });
  expect(shown()).toEqual(['0']);
  flushSync(() => actor.send({ type: 'ADD' }));
  expect(shown()).toEqual(['1']);
});

test('many reads of one actor make one subscription, which ends with the last of them', async () => {
  const actor = counter().start();
  const subscribe = actor.subscribe.bind(actor);
  const unsubscribe = vi.fn();
  vi.spyOn(actor, 'subscribe').mockImplementation((observer) => {
    return { unsubscribe: unsubscribe.mockImplementation(subscribe(observer).unsubscribe) };
  });
  const read = () => latest(actor).context;
  const [first, second] = [[read, read], [read]].map((reads) => render(Reader, { reads }));
  flushSync(() => actor.send({ type: 'ADD' }));
  expect(shown()).toEqual(['1', '1', '1']);
  expect(actor.subscribe).toHaveBeenCalledOnce();
  first.unmount();
  await tick();
  expect(unsubscribe).not.toHaveBeenCalled();
  second.unmount();
  await tick();
  expect(unsubscribe).toHaveBeenCalledOnce();
});

test('`run` starts the actor on mount, and stops it on unmount', () => {
  const actor = counter();
  const { unmount } = render(Reader, { setUp: () => run(actor) });
  actor.send({ type: 'ADD' });
  expect(actor.getSnapshot()).toMatchObject({ status: 'active', context: 1 });
  const complete = vi.fn();
  actor.subscribe({ complete });
  unmount();
  expect(complete).toHaveBeenCalledOnce();
});
