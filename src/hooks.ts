import type { Reroute } from '@sveltejs/kit';

/** Links name real files, such as guide.html, because bare paths fail on plain hosts. */
export const reroute: Reroute = ({ url }) => url.pathname.replace(/(\/index)?\.html$/, '') || '/';
