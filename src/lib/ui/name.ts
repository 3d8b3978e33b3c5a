/** The site's name, wherever a page, the manifest or a frame shows it. */
export const NAME = 'Nim';
