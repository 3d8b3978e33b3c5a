import { expect, test, vi } from 'vitest';
import { installSteps, promptToInstall } from './install';

test.each([
  ['(iPhone; CPU iPhone OS 18_6 like Mac OS X) Version/26.0 Safari/604.1', 5, 'the … button'],
  ['(iPhone; CPU iPhone OS 18_0 like Mac OS X) CriOS/130 Safari/604.1', 5, 'Share'],
  ['(Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15', 5, 'Share'],
  ['(Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15', 0, 'Add to Dock'],
  ['(Macintosh; Intel Mac OS X 10_15_7) Chrome/130.0 Safari/537.36', 0, 'Look for Install'],
  ['(Macintosh; Intel Mac OS X 10.15; rv:140.0) Firefox/140.0', 0, 'Firefox'],
  ['(Android 15; Mobile; rv:140.0) Firefox/140.0', 5, 'Install app'],
  ['(Linux; Android 15) Chrome/130.0 Mobile Safari/537.36', 5, 'Install app'],
])('%s with %i touch points is told of "%s"', (userAgent, maxTouchPoints, words) => {
  expect(installSteps({ userAgent, maxTouchPoints }, true)).toContain(words);
  expect(installSteps({ userAgent, maxTouchPoints }, false)).toContain('HTTPS or localhost');
});

test('an offer to install is used only once', async () => {
  vi.stubGlobal('window', { installOffer: { prompt: async () => {} } });
  const shown = [await promptToInstall(), await promptToInstall()];
  vi.unstubAllGlobals();
  expect(shown).toEqual([true, false]);
});
