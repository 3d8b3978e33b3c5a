// Marks a framed page, and the compact game that a host asks for with ?compact.
export {};

const marks = document.documentElement.dataset;

if (window !== parent) marks.framed = '';

// A host fits its frame to the page, so there the styles must not depend on the frame's height.
// The game's own dialog, which PageOpener.svelte names, has a fixed size.
if (window !== parent && window.name !== 'nim-dialog') marks.embedded = '';

const compact = new URLSearchParams(location.search).get('compact') ?? 'off';
if (marks.page === 'index.html' && !/^(false|no|off|0)$/i.test(compact)) marks.compact = '';
