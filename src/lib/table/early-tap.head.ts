// Answers presses on the game page while its bundle is still loading. It holds no rules: it only
// marks the page, and early-choices.ts hands those marks to the machine.
export {};

function show(take: HTMLElement, tapped: Element | null): void {
  let count = 0;
  for (const counter of document.querySelectorAll('[data-counter]')) {
    const pressed = counter === tapped || (count > 0 && counter.parentNode === tapped?.parentNode);
    counter.setAttribute('aria-pressed', String(pressed));
    if (pressed) count++;
  }
  delete take.dataset.pressed;
  take.setAttribute('aria-disabled', String(count === 0));
  // The same text node, because hydration will adopt it.
  const label = take.querySelector('span')?.firstChild;
  if (label) label.nodeValue = count ? `Take ${count} counter${count > 1 ? 's' : ''}` : 'Take';
  if (!tapped) return;
  document.documentElement.dataset.input = 'pointer';
  take.focus({ preventScroll: true });
}

document.addEventListener('click', (event) => {
  const take = document.querySelector<HTMLElement>('[data-layout=game][data-loading] [data-main]');
  const target = event.target as Element;
  if (!take) return;
  if (target.closest('[data-restart], [type=radio]')) show(take, null);
  else if ('pressed' in take.dataset) return;
  else if (target.closest('.tray')) show(take, target.closest('[data-counter]'));
  else if (take.contains(target) && take.getAttribute('aria-disabled') === 'false') {
    take.dataset.pressed = '';
    take.setAttribute('aria-disabled', 'true');
  }
});
