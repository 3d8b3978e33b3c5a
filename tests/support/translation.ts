import { screen } from '@testing-library/svelte';
import { expect } from 'vitest';
import { openPage } from './page';

/** As a browser's translator does: swaps each text node for a copy inside <font>, now and whenever one is added. */
function translate(root) {
  const swap = () => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.localName === 'font') continue;
      if (text.parentElement.closest('script, style, svg, textarea, option, [translate=no]'))
        continue;
      const outer = document.createElement('font');
      outer.appendChild(document.createElement('font')).append(text.data);
      text.replaceWith(outer);
    }
  };
  swap();
  new MutationObserver(swap).observe(root, { childList: true, subtree: true });
}

/** A step that clicks the first button whose name matches, or holds these words. */
export const press = (name) => (page) =>
  page.click(screen.getAllByRole('button', { name: new RegExp(name) })[0]);

/** Takes the steps twice, untouched and then translated, and compares the words after each. */
export async function expectTranslatable(address, steps) {
  const visit = async (prepare) => {
    const page = await openPage(address);
    const main = screen.getByRole('main');
    prepare?.(main);
    const said = [];
    for (const step of steps) {
      await step(page);
      said.push(main.textContent);
    }
    return said;
  };
  const untouched = await visit();
  expect(await visit(translate)).toEqual(untouched);
  expect(new Set(untouched).size).toBeGreaterThan(steps.length / 2);
  expect(document.querySelectorAll('main font').length).toBeGreaterThan(20);
  expect(screen.getByRole('main').closest('[translate=no]')).toBeNull();
}
