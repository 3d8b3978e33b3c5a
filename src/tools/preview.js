/**
 * The tags that give a shared link its picture. A preview needs the picture's whole address, so
 * there are none unless the build is told the site's.
 * @param {string} [site]
 * @returns {string}
 */
export function previewTags(site) {
  if (!site) return '';
  if (!/^https?:\/\//i.test(site.trim()) || !URL.canParse(site))
    throw new Error(`NIM_SITE_URL must be like https://example.org/nim/, and is “${site}”.`);
  const { origin, pathname } = new URL(site);
  const picture = `${origin}${pathname.replace(/\/index\.html$|\/$/, '')}/preview.png`;
  return [
    `<meta property="og:image" content="${picture}" />`,
    '<meta property="og:image:width" content="1200" />',
    '<meta property="og:image:height" content="630" />',
    '<meta property="og:image:alt" content="Three rows of 3, 5 and 7 pebbles" />',
    '<meta name="twitter:card" content="summary_large_image" />',
  ].join('');
}
