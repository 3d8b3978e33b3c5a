// Some hosts serve the game at /nim, where relative links would miss the folder. This corrects
// the address without a request, because such a host may redirect /nim/ back to /nim.
export {};

const { origin, pathname, search, hash } = location;

if (!/(\/|\/index|\.html?)$/i.test(pathname)) {
  history.replaceState(history.state, '', `${origin}${pathname}/${search}${hash}`);
}
