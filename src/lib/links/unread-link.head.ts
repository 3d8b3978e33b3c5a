// A prerendered page shows its first place. Where a link names another, this hides that place
// until the link has been read. A plain anchor names none. Learn may have a stored place.
export {};

if (
  document.documentElement.dataset.page === 'learn.html' ||
  /=|%3D/i.test(location.hash) ||
  /%23|(rows|step|practice)(=|%3D)/i.test(location.search)
) {
  document.documentElement.dataset.unreadLink = '';
}
