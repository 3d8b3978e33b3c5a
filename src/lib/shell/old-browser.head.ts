// Marks a browser that is too old for the site. Keep to old syntax here, so that it can run this.
export {};

function isRecent(): boolean {
  try {
    // Throws before Safari 16.4.
    new RegExp('(?<=a)b');
    return (
      'toSorted' in Array.prototype &&
      CSS.supports('width', '1cqw') &&
      CSS.supports('color', 'color-mix(in srgb, red, red)')
    );
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- a bare `catch` is newer syntax
  } catch (error) {
    return false;
  }
}

if (!isRecent()) document.documentElement.setAttribute('data-old-browser', '');
