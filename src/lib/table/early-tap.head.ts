// Answers presses on the game page while its bundle is still loading. It holds no rules: it only
// marks the page, and early-choices.ts hands those marks to the machine.
export {};

let firstNote: string | null | undefined;

function find(selector: string): HTMLElement | null {
  return document.querySelector(`[data-layout=game][data-loading] ${selector}`);
}

/** Changes the text node in place, because hydration will adopt it. Returns what it held. */
function write(selector: string, text: string): string | null | undefined {
  const node = find(`${selector} span`)?.firstChild;
  const was = node?.nodeValue;
  if (node) node.nodeValue = text;
  return was;
}

function select(take: HTMLElement, tapped: Element | null): void {
  let count = 0;
  for (const counter of document.querySelectorAll('[data-counter]')) {
    const pressed = counter === tapped || (count > 0 && counter.parentNode === tapped?.parentNode);
    counter.setAttribute('aria-pressed', String(pressed));
    if (pressed) count++;
  }
  delete find('[data-taken]')?.dataset.taken;
  if (firstNote) write('#note', firstNote);
  take.setAttribute('aria-disabled', String(count === 0));
  write('[data-main]', count ? `Take ${count} counter${count > 1 ? 's' : ''}` : 'Take');
  if (!tapped) return;
  document.documentElement.dataset.input = 'pointer';
  take.focus({ preventScroll: true });
}

function commit(take: HTMLElement): void {
  const counter = find('[aria-pressed=true]');
  const row = counter?.closest<HTMLElement>('[data-row]');
  if (!counter || !row) return;
  row.dataset.taken = '';
  take.setAttribute('aria-disabled', 'true');
  const move = `${counter.dataset.counter} from row ${Number(row.dataset.row) + 1}`;
  firstNote = write('#note', `Taking ${move}. The game is still loading.`);
}

document.addEventListener('click', (event) => {
  const take = find('[data-main]');
  const target = event.target as Element;
  if (!take) return;
  if (target.closest('[data-restart], [type=radio]')) select(take, null);
  else if (find('[data-taken]')) return;
  else if (target.closest('.tray')) select(take, target.closest('[data-counter]'));
  else if (take.contains(target)) commit(take);
});

document.addEventListener('keydown', ({ key }) => {
  const take = find('[data-main]');
  if (take && key === 'Escape' && !find('[data-taken]')) select(take, null);
});
