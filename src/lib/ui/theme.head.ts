// A host chooses the theme with ?theme=light or ?theme=dark. Set here, it is in the first paint.
export {};

document.documentElement.dataset.theme = new URLSearchParams(location.search).get('theme') ?? '';
