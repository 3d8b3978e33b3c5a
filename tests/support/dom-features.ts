// The few browser features that the pages use and jsdom lacks.

const openers = new WeakMap();

Object.assign(HTMLDialogElement.prototype, {
  showModal() {
    openers.set(this, document.activeElement);
    this.open = true;
    this.querySelector('button').focus();
  },
  close() {
    if (!this.open) return;
    this.open = false;
    openers.get(this).focus();
    this.dispatchEvent(new Event('close'));
  },
});

async function setFullScreen(element) {
  document.fullscreenElement = element;
  document.dispatchEvent(new Event('fullscreenchange'));
}

Object.assign(document, {
  fullscreenEnabled: true,
  fullscreenElement: null,
  exitFullscreen: () => setFullScreen(null),
  // jsdom says no once the focused element is removed. A browser still has the window's focus.
  hasFocus: () => true,
});

Object.assign(Element.prototype, {
  scrollIntoView() {},
  scrollTo() {},
  requestFullscreen() {
    return setFullScreen(this);
  },
});

window.scrollTo = () => {};

// With no layout, every element is as wide as the window, and changes size with it.
Object.defineProperty(Element.prototype, 'clientWidth', { get: () => window.innerWidth });

globalThis.ResizeObserver = class {
  #targets = new Set();
  #report;
  constructor(callback) {
    this.#report = () => callback([...this.#targets].map((target) => ({ target })));
  }
  observe(target) {
    this.#targets.add(target);
    window.addEventListener('resize', this.#report);
  }
  unobserve(target) {
    this.#targets.delete(target);
  }
  disconnect() {
    window.removeEventListener('resize', this.#report);
  }
};

// Computing styles is most of the cost of a query by role. With no CSS, these few things decide them.
const computeStyle = window.getComputedStyle;
const styles = new Map();

window.getComputedStyle = (element) => {
  const kind = [element.tagName, element.type, element.hidden, element.open].join();
  if (!styles.has(kind)) styles.set(kind, computeStyle(element));
  return styles.get(kind);
};
